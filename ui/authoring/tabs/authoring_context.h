#pragma once

#include "ui/authoring/document/pack_document.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/notice.h"

namespace duel {

/// What the parts of the authoring page share. All of it lasts as long as the page.
struct AuthoringContext {
    WindowServices& services;
    PackDocument& document;
    Notice& notice;
    ProgressJob& progressJob; ///< On the JVM's queue, and shown in the notice.
    QWidget* page;
};

/// One aspect of an exercise. It is made anew from the document whenever it is shown.
class ExerciseTab : public QWidget {
public:
    /// Goes to a line of one of its files.
    virtual void reveal(const PackPlace& /*place*/) {}

protected:
    ExerciseTab(const AuthoringContext& authoring, const Exercise& exercise)
        : authoring_(authoring), opened_(exercise) {}

    const AuthoringContext& authoring() const { return authoring_; }
    /// The current exercise, or the one that was opened if it has just been removed or renamed.
    const Exercise& exercise() const {
        const Exercise* now = authoring_.document.pack().find(opened_.name);
        return now ? *now : opened_;
    }
    /// The exercise as it was when the tab was made.
    const Exercise& opened() const { return opened_; }

    void edit(const std::function<void(Exercise&)>& change) const {
        authoring_.document.edit(ofExercise(opened_.name, change));
    }
    /// The tab that takes this one's place shows the file, if one is named.
    void reshape(const std::function<void(Exercise&)>& change, const QString& file = {}) const {
        authoring_.document.reshape(ofExercise(opened_.name, change),
                                    PackPlace{.exercise = opened_.name, .file = file});
    }
    void remove(const QString& what, const std::function<void(Exercise&)>& change, const QString& file = {}) const {
        authoring_.document.remove(what, ofExercise(opened_.name, change),
                                   PackPlace{.exercise = opened_.name, .file = file});
    }

private:
    AuthoringContext authoring_;
    Exercise opened_;
};

} // namespace duel
