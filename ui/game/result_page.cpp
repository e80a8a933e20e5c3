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

QString rulingName(Ruling ruling) {
    return QStringList{Tr::tr("killable"), Tr::tr("proved equivalent"), Tr::tr("undecided")}.at(
        static_cast<int>(ruling));
}

QString wordOn(const Mutant& mutant, const Decision& decision) {
    if (decision.ruling != Ruling::Different)
        return (decision.ruling == Ruling::Equivalent ? Tr::tr("Proved equivalent: no test could have killed it. %1")
                                                      : Tr::tr("Undecided. %1"))
            .arg(decision.reason);
    const QString word = mutant.isLive()
                             ? Tr::tr("Killable: the test below would have killed it.")
                             : Tr::tr("Killable, though the claim was accepted: the test below kills it. The "
                                      "points stay as you settled them.");
    return (word + ' ' + decision.reason).trimmed();
}

} // namespace

ResultPage::ResultPage(WindowServices& services, GameState view)
    : services_(services), view_(std::move(view)), notice_(new Notice(Tr::tr("Message"))),
      mutants_(new MutantsPanel([](const Mutant&) { return RowActions(); })),
      tests_(new TestsPanel([](const Test&) { return RowActions(); })), detail_(new QStackedWidget),
      detailCard_(new Card({}, detail_)), ledger_(makeButton(Tr::tr("Show the ledger"), Look::Small)),
      debrief_(std::make_shared<Debrief>(view_, services.computersWorker)), deciding_(services.thinking),
      creating_(services.disk), exporting_(services.disk) {
    detailCard_->addTool(ledger_);
    QSplitter* lists = makeSplitter(Qt::Vertical, {{mutants_, 55}, {tests_, 45}});
    setLayout(makeColumn({makeBanner(), notice_, {makeSplitter(Qt::Horizontal, {{lists, 40}, {detailCard_, 60}}), 1}},
                         8, {10, 10, 10, 10}));
    mutants_->setMutants(view_.mutants);
    tests_->setTests(view_.tests);

    connect(ledger_, &QPushButton::clicked, this, &ResultPage::showLedger);
    connect(mutants_, &MutantsPanel::selected, this, [this](const Mutant& mutant) {
        tests_->list()->clearSelection();
        showMutant(mutant);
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
    askReferee();
}

void ResultPage::askReferee() {
    const std::vector<MutantId> questions = openQuestions(view_);
    for (const MutantId mutant : questions)
        mutants_->setRemark(mutant, decisions_.contains(mutant) ? rulingName(decisions_.at(mutant).ruling) : "…");
    if (decisions_.size() == questions.size())
        return;
    const MutantId next = questions.at(decisions_.size());
    const auto decided = [this, next](const Decision& decision) {
        decisions_[next] = decision;
        if (shown_ == next)
            showMutant(view_.mutant(next));
        askReferee();
    };
    deciding_.start([debrief = debrief_, next](const std::stop_token& stop) { return debrief->decide(next, stop); },
                    decided,
                    [this](const Failure& failure) {
                        showFailure(*notice_, failure, services_, [this] {
                            notice_->hide();
                            askReferee();
                        });
                    });
}

void ResultPage::showMutant(const Mutant& mutant) {
    const auto known = decisions_.find(mutant.id);
    const Decision decision = known == decisions_.end() ? Decision() : known->second;
    auto* word = new Notice(Tr::tr("The referee's word"));
    QWidget* code = makeMutantView(view_.setup.subject, mutant, Qt::Vertical, decision.test);
    showDetail(summaryOf(mutant), makeBox(makeColumn({makeRow({word}, 0, {8, 8, 8, 0}), {code, 1}}, 0)));
    shown_ = mutant.id;
    if (known != decisions_.end())
        word->say(decision.ruling == Ruling::Undecided ? Tone::Question : Tone::Info, wordOn(mutant, decision));
    else if (std::ranges::count(openQuestions(view_), mutant.id) > 0)
        word->say(Tone::Waiting, Tr::tr("The referee is looking at this mutant…"));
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
    shown_.reset();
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
