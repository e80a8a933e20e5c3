#pragma once

#include "ui/board/board.h"
#include "ui/board/task_view.h"
#include "ui/learn/lesson.h"
#include "ui/services/progress_job.h"

namespace duel {

/// A puzzle being played: its task and its board, and once it is solved, the way on.
class PuzzlePage : public Page {
public:
    PuzzlePage(WindowServices& services, Lesson lesson);
    ~PuzzlePage() override;

    void leave(const std::function<void()>& next) override;

private:
    void open(bool afresh);
    void layOut(const OpenedGame& game);
    QWidget* makeBanner();
    void refresh();
    void showAnswer(const Answer& answer);
    void showSavingFailure(const Failure& failure);
    void showHint();
    void showAttempts();
    void goOn();

    WindowServices& services_;
    Lesson lesson_;
    std::optional<Session> session_;
    int attemptsMade_ = 0;
    int hintsUsed_ = 0;
    Notice* trouble_;
    QLabel* verdict_;
    QPushButton* next_;
    QWidget* banner_;
    QWidget* stage_;
    QPushButton* attempts_ = nullptr;
    QPushButton* skip_ = nullptr;
    TaskView* task_ = nullptr;
    Board* board_ = nullptr;
    ProgressJob opening_;
    Job hinting_;
    Job recalling_;
    Job reading_;
    std::function<void()> afterSaving_;
};

} // namespace duel
