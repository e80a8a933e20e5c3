#include "ui/learn/puzzle_page.h"

#include "engine/base/tr.h"
#include "ui/board/help.h"
#include "ui/learn/attempts_view.h"
#include "ui/learn/study.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/sheet.h"

namespace duel {
namespace {

Submission submissionOf(const Request& request) {
    if (request.kind == MoveKind::Claim)
        return {SubmissionKind::Equivalent};
    return {request.kind == MoveKind::Attack ? SubmissionKind::Mutant : SubmissionKind::Test, request.source,
            request.witness};
}

/// A puzzle has one player, so all its drafts are kept under one side.
constexpr Side student = Side::Defender;

} // namespace

PuzzlePage::PuzzlePage(WindowServices& services, Lesson lesson)
    : services_(services), lesson_(std::move(lesson)), trouble_(new Notice(Tr::tr("Message"))),
      verdict_(makeParagraph({}, Type::Body)), next_(named("next", makeButton({}, Look::Defend, "right"))),
      banner_(makeBanner()), stage_(makeBox(makeColumn({}))), opening_(services, services.jvm, *trouble_),
      moving_(services.jvm), hinting_(services.jvm), recalling_(services.disk), reading_(services.disk) {
    PageBar* bar = makeLessonBar(this, lesson_);
    attempts_ = named("show-attempts", bar->addButton(
                                           Tr::tr("Attempts"), "timeline", [this] { showAttempts(); }, Qt::Key_F2));
    named("start-again", bar->addButton(Tr::tr("Start again"), "reset", [this] {
        trouble_->confirm(
            Tr::tr("Clear the board and your text? Your attempts, your hints and having solved it stay on record."),
            Tr::tr("Clear the board"), Look::Defend, [this] { open(true); });
    }));
    showKeys(bar->addButton(Tr::tr("Rules"), "book", [this] { showRules(stage_, std::nullopt); }), Qt::Key_F1);
    skip_ = named("skip", bar->addButton(Tr::tr("Skip"), "pass", [this] { goOn(); }));
    skip_->setVisible(lesson_.next().has_value());
    banner_->hide();
    setLayout(
        makeColumn({bar, {makeColumn({makeColumn({trouble_, banner_}, 8, {10, 0, 10, 0}), {stage_, 1}}), 1}}, 10));
    open(false);
}

PuzzlePage::~PuzzlePage() {
    delete board_; // Its signals lead to the drafts, which go before this page's children do.
}

QWidget* PuzzlePage::makeBanner() {
    const std::optional<Lesson> next = lesson_.next();
    setCaption(next_, next ? Tr::tr("Next") : Tr::tr("Finish"));
    next_->setProperty("large", true);
    next_->setAccessibleDescription(next ? next->exercise->title : QString());
    onClick(next_, [this] { goOn(); });
    QLabel* coming =
        makeLabel(fontMetrics().elidedText(next_->accessibleDescription(), Qt::ElideRight, 260), Type::Muted);
    return makeBannerFrame(theme().success, makeRow({makePicture(colouredIcon("trophy", theme().success), 40),
                                                     makeLabel(Tr::tr("Well done!"), Type::Title),
                                                     {verdict_, 1, Qt::AlignVCenter},
                                                     coming,
                                                     next_},
                                                    14, {16, 8, 10, 8}));
}

void PuzzlePage::open(bool afresh) {
    opening_.drop();
    moving_.drop();
    hinting_.drop();
    delete std::exchange(board_, nullptr);
    drafts_.reset();
    banner_->hide();
    // In the disk's queue, so that it follows the drafts that are still being saved.
    const auto recall = [lesson = lesson_, afresh, editingLocks = &services_.editingLocks] {
        const EditingLock hold = lesson.rehearsal ? EditingLock() : editingLocks->onPuzzle(lesson.id());
        if (afresh)
            lesson.progress->startAgain(lesson.id());
        return std::pair(hold, lesson.progress->drafts(lesson.id()));
    };
    const auto compile = [lesson = lesson_, worker = &services_.worker](const ProgressJob::Report&,
                                                                        const std::stop_token& stop) {
        // The puzzle refers to the store, which must last as long.
        return std::shared_ptr<Puzzle>(new Puzzle(lesson.id(), *lesson.exercise, *lesson.progress, *worker, stop),
                                       [store = lesson.progress](const Puzzle* done) { delete done; });
    };
    const auto recalled = [this, compile](const std::pair<EditingLock, Drafts>& found) {
        lock_ = found.first;
        opening_.start(Tr::tr("Setting up the puzzle…"), compile,
                       [this, drafts = found.second](const std::shared_ptr<Puzzle>& puzzle) {
                           puzzle_ = puzzle;
                           layOut(drafts);
                       });
    };
    recalling_.start(recall, recalled, [this, afresh](const Failure& failure) {
        showFailure(*trouble_, failure, services_, [this, afresh] { open(afresh); });
    });
}

void PuzzlePage::layOut(const Drafts& drafts) {
    drafts_.emplace(
        services_.disk,
        [lesson = lesson_](Side, const QString& editor, const QString& text) {
            lesson.progress->saveDraft(lesson.id(), editor, text);
        },
        std::map<Side, Drafts>{{student, drafts}});
    connect(&*drafts_, &DraftBook::saved, this, [this] {
        if (afterSaving_)
            std::exchange(afterSaving_, {})();
    });
    connect(&*drafts_, &DraftBook::failed, this, [this](const Failure& failure) {
        const std::function<void()> next = std::exchange(afterSaving_, {});
        showFailure(*trouble_, failure, services_, [this, next] {
            trouble_->hide();
            leave(next);
        });
        if (next)
            trouble_->offer(Tr::tr("Leave without my text"), next);
    });

    task_ = new TaskView;
    board_ = makePuzzleBoard(*lesson_.exercise, puzzle_->view().board, drafts, task_);
    board_->assist(services_);
    stage_->layout()->addWidget(board_);
    board_->layout()->setContentsMargins(10, 0, 10, 10);
    board_->show();
    connect(task_, &TaskView::hintRequested, this, &PuzzlePage::showHint);
    connect(board_, &Board::moveRequested, this, &PuzzlePage::submit);
    connect(board_, &Board::trialRequested, this, &PuzzlePage::tryOut);
    connect(board_, &Board::mutantRulesRequested, this, [this] { showRules(stage_, std::nullopt, Tr::tr("Mutants")); });
    connect(board_, &Board::draftChanged, this,
            [this](const QString& editor, const QString& text) { drafts_->set(student, editor, text); });
    refresh();
    setFocus();
}

void PuzzlePage::refresh() {
    const PuzzleView view = puzzle_->view();
    const bool over = view.board.isOver();
    task_->setBriefing({lesson_.exercise->task, view.hints, over ? 0 : view.hintsLeft,
                        over ? view.explanation : QString(), lesson_.exercise->images, over ? QString() : view.goal});
    board_->refresh(view.board);
    banner_->setVisible(over);
    verdict_->setText(effortText(view.attempts, static_cast<int>(view.hints.size())));
    skip_->setVisible(!over && lesson_.next());
    setCaption(attempts_, Tr::tr("Attempts: %1").arg(view.attempts));
    attempts_->setShortcut(Qt::Key_F2);
    setFocusProxy(over ? static_cast<QWidget*>(next_) : board_);
}

void PuzzlePage::submit(const Request& request) {
    board_->setJudging(true);
    showWaiting(Tr::tr("Judging…"));
    moving_.start([puzzle = puzzle_,
                   request](const std::stop_token& stop) { return puzzle->submit(submissionOf(request), stop); },
                  [this, request](const PuzzleReply& reply) { showReply(request, reply); },
                  [this](const Failure& failure) { showSetback(failure); });
}

void PuzzlePage::showReply(const Request& request, const PuzzleReply& reply) {
    refresh();
    setFocus();
    if (reply.rejection) {
        board_->showRejection(request, *reply.rejection);
    } else if (reply.result == AttemptResult::Solved) {
        board_->notice().hide();
        verdict_->setText(reply.message + '\n' + verdict_->text());
    } else if (reply.result == AttemptResult::Unproven) {
        board_->notice().say(Tone::Question, reply.message);
        board_->askForWitness();
    } else {
        board_->notice().say(reply.result == AttemptResult::Missed ? Tone::Info : Tone::Good, reply.message);
    }
}

void PuzzlePage::tryOut(const Request& request) {
    showWaiting(Tr::tr("Compiling and checking…"));
    const auto answered = [this, request](const std::variant<Trial, Rejection>& answer) {
        if (const auto* trial = std::get_if<Trial>(&answer))
            board_->showTrial(request, *trial);
        else
            board_->showRejection(request, std::get<Rejection>(answer));
    };
    moving_.start([puzzle = puzzle_,
                   request](const std::stop_token& stop) { return puzzle->tryOut(submissionOf(request), stop); },
                  answered, [this](const Failure& failure) { showSetback(failure); });
}

void PuzzlePage::showWaiting(const QString& text) {
    board_->notice().say(Tone::Waiting, text);
    named("stop", board_->notice().offer(Tr::tr("Stop"), [this] { moving_.interrupt(); }));
}

void PuzzlePage::showSetback(const Failure& failure) {
    board_->setJudging(false);
    showFailure(board_->notice(), failure, services_, [this] { board_->repeat(); });
}

void PuzzlePage::showHint() {
    if (hinting_.isRunning())
        return;
    hinting_.start(
        [puzzle = puzzle_] { puzzle->nextHint(); },
        [this] {
            trouble_->hide();
            if (!moving_.isRunning()) // Its reply shows the hint, and until then the board stays locked.
                refresh();
        },
        [this](const Failure& failure) { showFailure(*trouble_, failure, services_, [this] { showHint(); }); });
}

void PuzzlePage::showAttempts() {
    reading_.start(
        [lesson = lesson_] { return lesson.progress->load(lesson.id()).attempts; },
        [this](const std::vector<Attempt>& attempts) {
            new Sheet(stage_, Tr::tr("Your attempts"),
                      makeAttemptsView(attempts, lesson_.exercise->classUnderTest.source), 1100);
        },
        [this](const Failure& failure) { showFailure(*trouble_, failure, services_, [this] { showAttempts(); }); });
}

void PuzzlePage::goOn() {
    if (const std::optional<Lesson> next = lesson_.next())
        leave([this, next] { emit successorRequested(makeLessonPage(services_, *next)); });
    else
        emit backRequested();
}

void PuzzlePage::leave(const std::function<void()>& next) {
    if (!drafts_) {
        next();
        return;
    }
    afterSaving_ = next;
    drafts_->save();
}

} // namespace duel
