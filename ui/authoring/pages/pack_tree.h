#pragma once

#include "ui/authoring/tabs/authoring_context.h"
#include "ui/widgets/item_list.h"

namespace duel {

/// The pack, its chapters and their exercises, with the ways to add, move and remove them.
class PackTree : public QWidget {
    Q_OBJECT

public:
    explicit PackTree(const AuthoringContext& authoring);

    /// Lists the pack anew and, with no signal, selects what is at the place or else the pack itself.
    void rebuild(const PackPlace& place);
    PackPlace current() const;
    /// Flags the exercises that have problems.
    void setProblems(const PackProblems& problems);

signals:
    void chosen();

private:
    void relabel();
    void askForExercise();
    void addExercise(const QString& file, ExerciseKind kind);
    void addChapter();
    void moveCurrent(int step);
    void removeCurrent();

    AuthoringContext authoring_;
    ItemList* list_;
    std::vector<PackPlace> places_; ///< One for each row.
    PackProblems problems_;
    std::vector<QPushButton*> tools_; ///< Those that need a chapter or an exercise.
};

/// Where an author goes on with an exercise that has only its class, and what to do there.
std::pair<PackPlace, QString> firstStepWith(const Exercise& exercise);

} // namespace duel
