#include "engine/base/tr.h"
#include "engine/game/attempt.h"
#include "engine/packs/play/puzzle.h"
#include "ui/board/board.h"
#include "ui/board/help.h"
#include "ui/board/task_view.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/learn/lesson.h"
#include "ui/learn/student_progress.h"
#include "ui/services/progress_job.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/sheet.h"

namespace duel {
namespace {

/// A list of attempts, the newest first, beside the text of the one that is selected.
QWidget* makeAttemptsView(const std::vector<Attempt>& attempts, const Exercise& exercise) {
    const QString classSource = exercise.classUnderTest.source;
    using enum AttemptResult;
    const std::map<AttemptResult, std::tuple<QString, QString, QColor>> results{
        {Rejected, {Tr::tr("Rejected"), "alert", theme().danger}},
        {Missed, {Tr::tr("Missed"), "close", theme().muted}},
        {Unproven, {Tr::tr("Not shown to be killable"), "question", theme().warning}},
        {Advanced, {Tr::tr("Killed some"), "shield", theme().defender}},
        {Solved, {Tr::tr("Solved"), "trophy", theme().success}}};
    auto* list = named("attempts", new ItemList(Tr::tr("Attempts"), 2));
    list->setPlaceholder(Tr::tr("All that you send will appear here. Try is no attempt, and nor is a rejected text."));
    fixWidth(list, 380);
    for (auto attempt = attempts.rbegin(); attempt != attempts.rend(); ++attempt) {
        const auto [word, icon, colour] =
            attempt->endedPuzzle() && (exercise.withholdsAnswer() || attempt->result != Solved)
                ? std::tuple(Tr::tr("Answered"), QString("done"), theme().defender)
                : results.at(attempt->result);
        const auto counted = std::count_if(attempt, attempts.rend(), std::mem_fn(&Attempt::counts));
        list->add({attempt->counts() ? QString("%1 · %2").arg(counted).arg(word) : word,
                   QLocale().toString(attempt->time.toLocalTime(), QLocale::ShortFormat)},
                  colouredIcon(icon, colour));
    }
    auto* text = new DiffPane(Tr::tr("The attempt"));
    list->onCurrentRow([=](int row) {
        const Submission& sent = attempts.at(attempts.size() - 1 - row).submission;
        const QString source =
            sent.kind == SubmissionKind::Equivalent ? "// " + Tr::tr("You said that it is equivalent.") : sent.source;
        text->setRows(diffOf(sent.kind == SubmissionKind::Mutant ? classSource : source, source).unified());
    });
    list->setCurrentRow(0);
    QWidget* view = makeBox(makeRow({list, {withFindBar(text), 1}}));
    view->setFocusProxy(list);
    return view;
}

/// A puzzle being played: its task and its board, and once it is solved, the way on.
class PuzzlePage : public Page {
public:
    PuzzlePage(WindowServices& services, Lesson lesson)
        : services_(services), lesson_(std::move(lesson)), problem_(new Notice(Tr::tr("Message"))),
          stars_(named("stars", makeLabel({}, Type::Title))), verdict_(makeParagraph({}, Type::Body)),
          next_(named("next", makeButton({}, Look::Defend, "right"))), banner_(makeBanner()),
          boardArea_(makeBox(makeColumn({}))), opening_(services, services.jvm, *problem_), hinting_(services.disk),
          rating_(services.disk), loading_(services.disk), reading_(services.disk) {
        PageBar* bar = makeLessonBar(this, lesson_);
        attempts_ = bar->addButton("show-attempts", Tr::tr("Attempts"), "timeline", Qt::Key_F2, Look::Quiet,
                                   [this] { showAttempts(); });
        QPushButton* again = bar->addButton("start-again", Tr::tr("Start again"), "reset", {}, Look::Quiet, [this] {
            problem_->confirm(
                Tr::tr("Clear the board and your text? Your attempts, your hints and having solved it stay on record."),
                Tr::tr("Clear the board"), Look::Defend, [this] { open(true); });
        });
        again->setVisible(!lesson_.exercise->withholdsAnswer());
        showKeys(bar->addButton("rules", Tr::tr("Rules"), "book", {}, Look::Quiet,
                                [this] { showRules(boardArea_, std::nullopt); }),
                 Qt::Key_F1);
        skip_ = bar->addButton("skip", Tr::tr("Skip"), "pass", {}, Look::Quiet, [this] { goOn(); });
        skip_->setVisible(lesson_.next().has_value());
        banner_->hide();
        setLayout(makeColumn(
            {bar, {makeColumn({makeColumn({problem_, banner_}, 8, {10, 0, 10, 0}), {boardArea_, 1}}), 1}}, 10));
        open(false);
    }

    ~PuzzlePage() override {
        delete board_; // It uses the session, which goes before this page's children do.
    }

    void leave(const std::function<void()>& next) override {
        if (!session_) {
            next();
            return;
        }
        afterSaving_ = next;
        session_->close();
    }

private:
    void open(bool afresh) {
        opening_.drop();
        hinting_.drop();
        delete std::exchange(board_, nullptr);
        session_.reset();
        banner_->hide();

        // In the disk's queue, so that it follows the drafts that are still being saved.
        const auto load = [lesson = lesson_, afresh, editingLocks = &services_.editingLocks] {
            const EditingLock lock = lesson.isPreview ? EditingLock() : editingLocks->onPuzzle(lesson.id());
            if (afresh)
                lesson.progress->startAgain(lesson.id());
            return lock;
        };
        const auto loaded = [this](const EditingLock& lock) {
            const auto compile = [lesson = lesson_, lock, worker = &services_.worker](const std::stop_token& stop) {
                const CompiledExercise exercise(*lesson.exercise, *worker, stop);
                const OpenedGame game(std::make_shared<Puzzle>(lesson.id(), exercise, lesson.progress, *worker, stop),
                                      lock);
                return std::pair(game, lesson.progress->load(lesson.id()));
            };
            opening_.start(
                Tr::tr("Setting up the puzzle…"), compile,
                [this](const std::pair<OpenedGame, ExerciseProgress>& opened) {
                    attemptsMade_ = static_cast<int>(std::ranges::count_if(opened.second.attempts, &Attempt::counts));
                    hintsUsed_ = opened.second.hintsUsed;
                    layOut(opened.first);
                    if (!opened.second.solved && std::ranges::any_of(opened.second.attempts, &Attempt::endedPuzzle))
                        problem_->say(Tone::Info, Tr::tr("This puzzle has changed, and your earlier attempts "
                                                         "do not solve it as it is now. They are all kept."));
                });
        };
        loading_.start(load, loaded, offerRetry(*problem_, services_, [this, afresh] { open(afresh); }));
    }

    void layOut(const OpenedGame& game) {
        Session* session = &session_.emplace(services_, game);
        const GameView& view = session->view();
        session->setViewer(view.players.front().id);
        connect(session, &Session::answered, this,
                [this](const Request&, const Answer& answer) { showAnswer(answer); });
        connect(session, &Session::closed, this, [this] {
            if (afterSaving_)
                std::exchange(afterSaving_, {})();
        });
        connect(session, &Session::savingFailed, this, &PuzzlePage::showSavingFailure);
        connect(session, &Session::closingFailed, this, &PuzzlePage::showSavingFailure);

        task_ = new TaskView;
        const bool judges = view.options.mode == Mode::EquivalencePuzzle;
        board_ = Board::create(*session, judges ? std::optional(MutantId{1}) : std::nullopt, task_, boardArea_);
        boardArea_->layout()->addWidget(board_);
        board_->show();
        connect(task_, &TaskView::hintRequested, this, &PuzzlePage::showHint);
        connect(board_, &Board::mutantRulesRequested, this,
                [this] { showRules(boardArea_, std::nullopt, Tr::tr("Mutants")); });
        refresh();
        setFocus();
    }

    QWidget* makeBanner() {
        const std::optional<Lesson> next = lesson_.next();
        setCaption(next_, next ? Tr::tr("Next") : Tr::tr("Finish"));
        next_->setProperty("large", true);
        next_->setAccessibleDescription(next ? next->exercise->title : QString());
        onClick(next_, [this] { goOn(); });
        next_->setToolTip(htmlOf(next_->accessibleDescription()));
        const bool withheld = lesson_.exercise->withholdsAnswer();
        const QColor colour = withheld ? theme().defender : theme().success;
        return makeBannerFrame(colour,
                               makeRow({makePicture(colouredIcon(withheld ? "done" : "trophy", colour), 40),
                                        makeLabel(withheld ? Tr::tr("Answered") : Tr::tr("Well done!"), Type::Title),
                                        stars_,
                                        {verdict_, 1, Qt::AlignVCenter},
                                        next_},
                                       14, {16, 8, 10, 8}));
    }

    void refresh() {
        const GameView& view = session_->view();
        const Exercise exercise = view.options.answerWithheld ? withoutAnswer(*lesson_.exercise) : *lesson_.exercise;
        const bool over = view.isOver();
        const QStringList hints = exercise.hints.mid(0, hintsUsed_);
        task_->setTexts({exercise.task, hints, over ? 0 : static_cast<int>(exercise.hints.size() - hints.size()),
                         view.assignment.explanation, exercise.images, over ? QString() : goalOf(view)});
        banner_->setVisible(over);
        verdict_->setText(over && view.options.answerWithheld
                              ? replyTo(view.moves.back(), view).message + '\n' +
                                    Tr::tr("It is kept for your teacher, who judges it once you hand it in.")
                              : effortText(attemptsMade_, static_cast<int>(hints.size())) + " · " + parText(exercise));
        if (over) // The stars are only missing if the store cannot be read, which the next attempt reports.
            rating_.start(
                [lesson = lesson_] { return starsOf(*lesson.exercise, lesson.progress->summaries()[lesson.id()]); },
                [this](std::optional<int> stars) { stars_->setText(stars ? starsText(*stars) : QString()); },
                [](const Failure&) {});
        skip_->setVisible(!over && lesson_.next());
        setCaption(attempts_, Tr::tr("Attempts: %1").arg(attemptsMade_));
        setFocusProxy(over ? static_cast<QWidget*>(next_) : board_);
    }

    void showAnswer(const Answer& answer) {
        attemptsMade_ += replyTo(answer, session_->view()).result == AttemptResult::Rejected ? 0 : 1;
        board_->refresh();
        refresh();
        setFocus();
        if (!session_->view().isOver())
            return;
        problem_->hide();
        if (!session_->view().options.answerWithheld)
            verdict_->setText(replyTo(answer, session_->view()).message + '\n' + verdict_->text());
    }

    void showSavingFailure(const Failure& failure) {
        const std::function<void()> next = std::exchange(afterSaving_, {});
        showFailure(*problem_, failure, services_, [this, next] {
            if (next)
                leave(next);
            else if (session_)
                session_->drafts().save();
        });
        if (next)
            problem_->offer(Tr::tr("Leave without my text"), next);
    }

    void showHint() {
        if (hinting_.isRunning())
            return;
        hinting_.start(
            [lesson = lesson_] {
                return lesson.progress->useHint(lesson.id(), static_cast<int>(lesson.exercise->hints.size()));
            },
            [this](int used) {
                hintsUsed_ = used;
                problem_->hide();
                refresh();
            },
            offerRetry(*problem_, services_, [this] { showHint(); }));
    }

    void showAttempts() {
        reading_.start([lesson = lesson_] { return lesson.progress->load(lesson.id()).attempts; },
                       [this](const std::vector<Attempt>& attempts) {
                           new Sheet(boardArea_, Tr::tr("Your attempts"), makeAttemptsView(attempts, *lesson_.exercise),
                                     1100);
                       },
                       offerRetry(*problem_, services_, [this] { showAttempts(); }));
    }

    void goOn() {
        if (const std::optional<Lesson> next = lesson_.next())
            leave([this, next] { emit successorRequested(makeLessonPage(services_, *next)); });
        else
            emit backRequested();
    }

    WindowServices& services_;
    Lesson lesson_;
    std::optional<Session> session_;
    int attemptsMade_ = 0;
    int hintsUsed_ = 0;
    Notice* problem_;
    QLabel* stars_;
    QLabel* verdict_;
    QPushButton* next_;
    QWidget* banner_;
    QWidget* boardArea_;
    QPushButton* attempts_ = nullptr;
    QPushButton* skip_ = nullptr;
    TaskView* task_ = nullptr;
    Board* board_ = nullptr;
    ProgressJob opening_;
    Job hinting_;
    Job rating_;
    Job loading_;
    Job reading_;
    std::function<void()> afterSaving_;
};

} // namespace

Page* makePuzzlePage(WindowServices& services, const Lesson& lesson) {
    return new PuzzlePage(services, lesson);
}

} // namespace duel
