#include "ui/game/result_page.h"

#include "engine/base/tr.h"
#include "engine/export/game_export.h"
#include "engine/game/wording.h"
#include "engine/store/game_store.h"
#include "ui/game/help.h"
#include "ui/game/mutant_signs.h"
#include "ui/game/sources.h"
#include "ui/game/story.h"
#include "ui/theme/file_choice.h"
#include "ui/theme/icons.h"
#include "ui/theme/markdown_view.h"

#include <QDir>

namespace duel {
namespace {

QString endingOf(const GameState& view) {
    QString how;
    if (view.ending == Ending::RoundsPlayed)
        how = Tr::tr("%n round(s) played.", nullptr, view.setup.options.rounds);
    else if (view.ending == Ending::TimeUp)
        how = Tr::tr("Time ran out.");
    else
        how = describeMove(view, view.moves.size() - 1);
    const auto killed = std::ranges::count(view.mutants, MutantState::Killed, &Mutant::state);
    how += ' ' + Tr::tr("Tests killed %1 of %n mutant(s).", nullptr, static_cast<int>(view.mutants.size())).arg(killed);
    const auto hints =
        std::ranges::count(view.moves, MoveKind::Hint, [](const Move& move) { return move.request.kind; });
    return hints == 0 ? how : how + ' ' + Tr::tr("%n hint(s) taken.", nullptr, static_cast<int>(hints));
}

} // namespace

ResultPage::ResultPage(WindowServices& services, GameState view)
    : services_(services), view_(std::move(view)), notice_(new Notice(Tr::tr("Message"))),
      mutants_(new MutantsPanel([](const Mutant&) { return RowActions(); })),
      tests_(new TestsPanel([](const Test&) { return RowActions(); })), detail_(new QStackedWidget),
      detailCard_(new Card({}, detail_)), ledger_(makeButton(Tr::tr("Show the ledger"), Look::Small)),
      creating_(services.disk), exporting_(services.disk) {
    detailCard_->addTool(ledger_);
    QSplitter* lists = makeSplitter(Qt::Vertical, {{mutants_, 55}, {tests_, 45}});
    setLayout(makeColumn({makeBanner(), notice_, {makeSplitter(Qt::Horizontal, {{lists, 35}, {detailCard_, 65}}), 1}},
                         8, {10, 10, 10, 10}));
    mutants_->setMutants(view_.mutants);
    tests_->setTests(view_.tests);

    connect(ledger_, &QPushButton::clicked, this, &ResultPage::showLedger);
    connect(mutants_, &MutantsPanel::selected, this, [this](const Mutant& mutant) {
        tests_->list()->clearSelection();
        showDetail(summaryOf(mutant), makeMutantView(view_.setup.subject, mutant, Qt::Vertical));
    });
    connect(tests_, &TestsPanel::selected, this, [this](const Test& test) {
        mutants_->list()->clearSelection();
        showDetail(summaryOf(test), makeSourceView(summaryOf(test), test.source));
    });
    if (const QString& explanation = view_.setup.assignment.explanation; !explanation.isEmpty()) {
        auto* text = new MarkdownView(Tr::tr("The idea behind it"));
        text->display({explanation});
        showDetail(text->accessibleName(), text);
    } else {
        showLedger();
    }
}

QWidget* ResultPage::makeBanner() {
    const QColor colour = view_.winner ? theme().of(*view_.winner) : theme().muted;
    const bool practice = view_.setup.options.mode == Mode::Practice;
    QPushButton* again = makeButton(practice ? Tr::tr("Play again") : Tr::tr("Rematch"),
                                    lookOf(view_.winner.value_or(Side::Defender)), "swap");
    again->setToolTip(practice ? Tr::tr("A new game on the same class") : Tr::tr("The same game, with sides swapped"));
    QPushButton* save = makeButton(Tr::tr("Export…"), Look::Plain, "export");
    save->setToolTip(Tr::tr("Write the game as a git repository with a Maven project"));
    connect(again, &QPushButton::clicked, this, &ResultPage::rematch);
    connect(save, &QPushButton::clicked, this, &ResultPage::chooseExportFolder);

    return makeBannerFrame(colour,
                           makeRow({makePicture(colouredIcon(view_.winner ? "trophy" : "equivalent", colour), 64),
                                    {makeColumn({makeParagraph(describeResult(view_), Type::Display),
                                                 makeParagraph(endingOf(view_), Type::Body)},
                                                0),
                                     1},
                                    save,
                                    again},
                                   14, {20, 14, 20, 14}));
}

void ResultPage::showDetail(const QString& title, QWidget* content) {
    delete detail_->currentWidget();
    detail_->addWidget(content);
    detailCard_->setTitle(title);
    ledger_->setEnabled(true);
}

void ResultPage::showLedger() {
    mutants_->list()->clearSelection();
    tests_->list()->clearSelection();
    showDetail(Tr::tr("The ledger · select a mutant or a test to see its code"),
               makeReader(Tr::tr("Ledger"), timelineHtml(view_)));
    ledger_->setEnabled(false);
}

void ResultPage::rematch() {
    if (creating_.isRunning())
        return;
    Setup setup = view_.setup;
    std::swap(setup.options.attackers, setup.options.defenders);
    if (const auto computer = computerSide(setup.options.mode))
        setup.options.mode = computer == Side::Attacker ? Mode::SoloAttack : Mode::SoloDefend;
    ++setup.options.seed;
    creating_.start(
        [store = &services_.store, setup] { return store->create(setup); },
        [this](GameId game) { emit rematchCreated(game); },
        [this](const Failure& failure) { showFailure(*notice_, failure, services_, [this] { rematch(); }); });
}

void ResultPage::chooseExportFolder() {
    chooseFolder(this, Tr::tr("Export the game into a folder"), [this](const QString& folder) { exportInto(folder); });
}

void ResultPage::exportInto(const QString& folder) {
    const auto write = [view = view_, folder] {
        return exportGame(view, freePath(QDir(folder).filePath(view.setup.subject.name + "-duel")));
    };
    notice_->say(Tone::Waiting, Tr::tr("Exporting…"));
    exporting_.start(
        write,
        [this](const Exported& exported) {
            notice_->say(Tone::Good,
                         Tr::tr("The game is in %1: a git repository of %n commit(s), each a Maven project.", nullptr,
                                exported.commits)
                             .arg(exported.folder));
        },
        [this](const Failure& failure) {
            showFailure(*notice_, failure, services_, [this] { chooseExportFolder(); });
        });
}

} // namespace duel
