#include "ui/debrief/debrief_page.h"

#include "engine/base/tr.h"
#include "engine/debrief/achievements.h"
#include "engine/debrief/commentary.h"
#include "engine/debrief/debrief_html.h"
#include "engine/debrief/next_game.h"
#include "engine/export/game_export.h"
#include "engine/store/game_store.h"
#include "ui/board/match_task.h"
#include "ui/board/move_texts.h"
#include "ui/debrief/matrix_pane.h"
#include "ui/debrief/mutants_and_tests_pane.h"
#include "ui/debrief/overview_pane.h"
#include "ui/debrief/replay_pane.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/page.h"

#include <QDir>
#include <QStackedWidget>

namespace duel {

DebriefPage::DebriefPage(WindowServices& services, const GameState& game)
    : services_(services), reviewer_(services, game), problem_(new Notice(Tr::tr("Problem with the debrief"))),
      notice_(new Notice(Tr::tr("Message"))),
      tabs_(new ChipBar({Tr::tr("Overview"), Tr::tr("Mutants and tests"), Tr::tr("Kill matrix"), Tr::tr("Replay")},
                        {"overview", "mutants-and-tests", "kill-matrix", "replay"})),
      meter_(makeMeter(Tr::tr("Looking into the game"))), stack_(new QStackedWidget), creating_(services.disk),
      saving_(services.disk), exporting_(services.disk) {
    setLayout(makeColumn({makeBanner(), problem_, notice_, makeTabRow(), {stack_, 1}}, 6, {10, 10, 10, 10}));
    // Not Rematch: a key that was meant for the last move must not start a game.
    setFocusProxy(tabs_->chip(Overview));
    connect(tabs_, &ChipBar::chosen, this, [this](int tab) { open(static_cast<Tab>(tab)); });
    open(Overview);

    connect(&reviewer_, &Reviewer::failed, this, offerRetry(*problem_, services_, [this] { reviewer_.proceed(); }));
    reviewer_.follow(this, [this] {
        showProgress();
        saveWhenComplete();
    });
    reviewer_.proceed();
}

DebriefPage::~DebriefPage() {
    delete stack_; // The panes refer to the review, which goes before this page's children do.
}

QWidget* DebriefPage::makeBanner() {
    const GameState& game = reviewer_.game();
    const QColor colour = game.winner ? theme().of(*game.winner) : theme().muted;
    QLabel* result = makeParagraph(describeResult(game), Type::Body);
    fixFont(result, 19, QFont::Bold);
    const QString sign = game.options.mode == Mode::Melee                 ? "players"
                         : !game.winner                                   ? "equivalent"
                         : game.winner == computerSide(game.options.mode) ? "computer"
                                                                          : "trophy";
    QBoxLayout* words = makeColumn({result, makeParagraph(describeEnding(game), Type::Body)}, 0);
    QStringList earned;
    for (const Achievement* each : achievementsIn(game))
        earned << each->name();
    if (!earned.isEmpty())
        words->addWidget(named("achievements", makeParagraph(Tr::tr("Achievements: %1").arg(earned.join(" · ")))));
    QBoxLayout* row = makeRow({makePicture(colouredIcon(sign, colour), 48), {words, 1}}, 14, {18, 9, 16, 9});
    if (const std::optional<Setup> harder = stepUpFrom(game)) {
        QPushButton* up =
            named("next-level", makeButton(Tr::tr("Next level: %1").arg(strengthName(harder->options.opponent)),
                                           Look::Plain, "computer"));
        up->setToolTip(Tr::tr("The same side, against a stronger computer"));
        row->addWidget(onClick(up, [this, harder] { begin(*harder); }));
    }
    if (isRoomGame(game.options.mode)) // Only a teacher can start another.
        return makeBannerFrame(colour, row);
    const bool practice = game.options.mode == Mode::Practice;
    QPushButton* again = named("rematch", makeButton(practice ? Tr::tr("Play again") : Tr::tr("Rematch"),
                                                     lookOf(game.winner.value_or(Side::Defender)), "swap"));
    again->setProperty("large", true);
    again->setToolTip(practice ? Tr::tr("A new game on the same class") : Tr::tr("The same game, with sides swapped"));
    row->addWidget(onClick(again, [this] { begin(rematchOf(reviewer_.game().setup())); }));
    return makeBannerFrame(colour, row);
}

QLayout* DebriefPage::makeTabRow() {
    const std::array<const char*, TabCount> icons{"timeline", "bug", "matrix", "history"};
    for (int tab = 0; tab < TabCount; ++tab) {
        QPushButton* chip = tabs_->chip(tab);
        chip->setIcon(colouredIcon(icons.at(tab), theme().text));
        setCaption(chip, chip->accessibleName());
        const QKeySequence keys(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + tab));
        chip->setShortcut(keys);
        showKeys(chip, keys);
    }
    meter_->setToolTip(meter_->accessibleName());
    meter_->setFixedWidth(120);
    QPushButton* save = named("save-as-html", makeButton(Tr::tr("Save as HTML…"), Look::Quiet, "file"));
    save->setShortcut(Qt::CTRL | Qt::Key_S);
    showKeys(save, save->shortcut());
    QPushButton* repository = named("export", makeButton(Tr::tr("Export…"), Look::Quiet, "export"));
    repository->setToolTip(Tr::tr("Write the game as a git repository with a Maven project"));
    return makeRow({tabs_,
                    {},
                    meter_,
                    onClick(iconOnlyIfNarrow(save), [this] { chooseHtmlFile(); }),
                    onClick(iconOnlyIfNarrow(repository), [this] { chooseExportFolder(); })},
                   6);
}

QWidget* DebriefPage::makePane(Tab tab) {
    const GameState& game = reviewer_.game();
    if (tab == MutantsAndTests)
        return new MutantsAndTestsPane(reviewer_);
    if (tab == Replay)
        return new ReplayPane(game);
    if (tab == Matrix && (game.mutants.empty() || game.tests.empty()))
        return makePlaceholder(Tr::tr("A kill matrix needs at least one mutant and one test."));
    if (tab == Matrix)
        return new MatrixPane(reviewer_);

    const auto select = [this](auto id) { static_cast<MutantsAndTestsPane*>(open(MutantsAndTests))->select(id); };
    const OverviewLinks links{
        .mutant = select,
        .test = select,
        .moment = [this](std::size_t moves) { static_cast<ReplayPane*>(open(Replay))->goTo(moves); },
        .matrix = [this] { open(Matrix); },
        .newGame = [this](const Setup& setup) { begin(setup); }};
    const Assignment& assignment = game.assignment;
    return makeOverviewPane(reviewer_, links,
                            assignment.explanation.isEmpty()
                                ? nullptr
                                : makeExplanation(services_, assignment.exercise, assignment.explanation));
}

QWidget* DebriefPage::open(Tab tab) {
    QWidget*& pane = panes_.at(tab);
    if (!pane)
        stack_->addWidget(pane = makePane(tab));
    stack_->setCurrentWidget(pane);
    tabs_->chip(tab)->setChecked(true);
    if (tabs_->isAncestorOf(focusWidget()))
        tabs_->chip(tab)->setFocus();
    return pane;
}

void DebriefPage::showProgress() {
    const GameReview& review = reviewer_.review();
    meter_->setRange(0, review.stepsInAll());
    meter_->setValue(review.stepsDone());
    if (review.isComplete())
        meter_->hide();
}

void DebriefPage::begin(const Setup& setup) {
    if (creating_.isRunning())
        return;
    creating_.start([store = &services_.store, setup] { return store->create(setup); },
                    [this](GameId game) { emit gameCreated(game); },
                    offerRetry(*notice_, services_, [this, setup] { begin(setup); }));
}

void DebriefPage::chooseHtmlFile() {
    chooseNewFile(this, Tr::tr("Save the debrief"), reviewer_.game().subject.name + "-debrief.html",
                  [this](const QString& file) {
                      htmlFile_ = file;
                      notice_->say(Tone::Waiting, Tr::tr("The debrief will be saved as soon as the referee has "
                                                         "finished. Stay on this page until then."));
                      saveWhenComplete();
                  });
}

void DebriefPage::saveWhenComplete() {
    if (htmlFile_.isEmpty() || !reviewer_.review().isComplete())
        return;
    const QString file = std::exchange(htmlFile_, {});
    notice_->say(Tone::Waiting, Tr::tr("Saving…"));
    saving_.start([review = reviewer_.review(), file] { writeDebrief(review, file); },
                  [this, file] {
                      notice_->say(Tone::Good, Tr::tr("The debrief is in %1.").arg(shortPath(file)));
                      notice_->offer(Tr::tr("Open it"), [this, file] { openWithSystem(file, *notice_); });
                      notice_->offer(Tr::tr("Close"), [this] { notice_->hide(); });
                  },
                  offerRetry(*notice_, services_, [this] { chooseHtmlFile(); }));
}

void DebriefPage::chooseExportFolder() {
    chooseFolder(this, Tr::tr("Export the game into a folder"), [this](const QString& folder) { exportInto(folder); });
}

void DebriefPage::exportInto(const QString& folder) {
    const auto write = [game = reviewer_.game(), folder] {
        return exportGame(game, freePath(QDir(folder).filePath(game.subject.name + "-duel")));
    };
    notice_->say(Tone::Waiting, Tr::tr("Exporting…"));
    exporting_.start(
        write,
        [this](const Exported& exported) {
            notice_->say(Tone::Good,
                         Tr::tr("The game is in %1: a git repository of %n commit(s), each a Maven project.", nullptr,
                                exported.commits)
                             .arg(exported.folder));
            notice_->offer(Tr::tr("Close"), [this] { notice_->hide(); });
        },
        offerRetry(*notice_, services_, [this] { chooseExportFolder(); }));
}

} // namespace duel
