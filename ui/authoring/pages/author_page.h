#pragma once

#include "ui/authoring/pages/pack_tree.h"
#include "ui/authoring/tabs/exercise_editor.h"
#include "ui/widgets/page.h"

namespace duel {

/// A pack being written: its tree, the editors for what is selected there, and what the last check found.
class AuthorPage : public Page {
public:
    AuthorPage(WindowServices& services, const QString& folder, const PackReading& reading);
    ~AuthorPage() override;

    void leave(const std::function<void()>& next) override;
    void resume() override { document_.refresh(); }

    void showPlace(const PackPlace& place);
    Notice& notice() const { return *notice_; }

private:
    void addTools();
    void connectDocument();
    QWidget* makeFindings();
    void showEditor(const PackPlace& place);
    void showStatus();
    void showFindings(const PackProblems& problems, const PackProblems& remarks);
    void jumpTo(const PackProblem& problem);
    /// Goes on if the pack is playable.
    void check(const std::function<void()>& next);
    void playAsStudent();

    PackDocument document_;
    Notice* notice_;
    Notice* saveNotice_;
    ProgressJob progressJob_;
    AuthoringContext authoring_;
    PageBar* bar_;
    PackTree* tree_;
    ExerciseEditor* exercise_;
    QWidget* about_ = nullptr;
    QBoxLayout* editors_;
    ItemList* list_;
    Card* findings_ = nullptr;
    PackProblems found_; ///< One for each row of the list.
    QPushButton* play_ = nullptr;
    std::optional<int> playableRevision_;
    bool noticeIsTemporary_ = false; ///< The next change hides the notice.
};

} // namespace duel
