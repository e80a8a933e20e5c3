#pragma once

#include "engine/packs/play/puzzle.h"
#include "ui/board/draft_book.h"
#include "ui/board/task_view.h"
#include "ui/learn/lesson.h"
#include "ui/learn/puzzle_boards.h"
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
    void layOut(const Drafts& drafts);
    QWidget* makeBanner();
    void refresh();
    void submit(const Request& request);
    void showReply(const Request& request, const PuzzleReply& reply);
    void tryOut(const Request& request);
    void showWaiting(const QString& text);
    void showSetback(const Failure& failure);
    void showHint();
    void showAttempts();
    void goOn();

    WindowServices& services_;
    Lesson lesson_;
    EditingLock lock_;
    std::shared_ptr<Puzzle> puzzle_;
    std::optional<DraftBook> drafts_;
    Notice* trouble_;
    QLabel* verdict_;
    QPushButton* next_;
    QWidget* banner_;
    QWidget* stage_;
    QPushButton* attempts_ = nullptr;
    QPushButton* skip_ = nullptr;
    TaskView* task_ = nullptr;
    PuzzleBoard* board_ = nullptr;
    ProgressJob opening_;
    Job moving_;
    Job hinting_;
    Job recalling_;
    Job reading_;
    std::function<void()> afterSaving_;
};

} // namespace duel
