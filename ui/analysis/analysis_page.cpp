#include "ui/analysis/analysis_page.h"

#include "engine/analysis/report/report_files.h"
#include "engine/analysis/report/report_html.h"
#include "engine/analysis/report/report_json.h"
#include "engine/analysis/survivors.h"
#include "engine/base/tr.h"
#include "engine/java/renaming.h"
#include "engine/jvm/worker.h"
#include "engine/store/game_store.h"
#include "ui/board/move_texts.h"
#include "ui/board/sources.h"
#include "ui/match/game_page.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/sheet.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace duel {
namespace {

QString stepOf(const AnalysisProgress& progress) {
    if (progress.total == 0)
        return progress.stage;
    const QString count = Tr::tr("%1 of %2").arg(progress.done).arg(progress.total);
    return progress.left ? Tr::tr("%1 · %2 left").arg(count, clockText(*progress.left)) : count;
}

struct FinishedAnalysis {
    AnalysisReport report{};
    std::optional<ReportChange> change{};
};

std::optional<ReportChange> changeSinceReportIn(const QString& folder, const AnalysisReport& report) {
    try {
        return changeBetween(readReport(folder), report);
    } catch (const InputError&) {
        return std::nullopt; // There is no earlier report.
    }
}

QString sentenceFor(const ReportChange& change) {
    QStringList facts{Tr::tr("Last run: %1").arg(percentText(change.scoreBefore))};
    if (change.newlyDetected > 0)
        facts << Tr::tr("%n more killed", nullptr, change.newlyDetected);
    if (!change.newSurvivors.empty())
        facts << Tr::tr("%n new survivor(s)", nullptr, static_cast<int>(change.newSurvivors.size()));
    return facts.join(" · ");
}

} // namespace

AnalysisPage::AnalysisPage(WindowServices& services, AnalysisOptions options)
    : services_(services), options_(std::move(options)), progress_(new Notice(Tr::tr("State of the analysis"))),
      notice_(new Notice(Tr::tr("Message"))), tree_(new FileTree(live_)), score_(makeLabel({}, Type::Display)),
      facts_(makeParagraph({}, Type::Caption)), change_(makeParagraph({}, Type::Caption)),
      meter_(makeMeter(Tr::tr("Score"), 0, 100)),
      empty_(new Card(
          Tr::tr("Source"),
          makePlaceholder(Tr::tr(
              "The file that you select will appear here, with the lines that tests reach and the mutants that they miss.")))),
      place_(makeColumn({{empty_, 1}, notice_})), running_(services, services.analysing, *progress_),
      asking_(services, services.jvm, *notice_) {
    auto* bar = new PageBar(this, Tr::tr("Choose another project"), {});
    bar->setTitle(QDir(options_.project).dirName(), shortPath(options_.project));
    bar->addButton("run-again", Tr::tr("Run again"), "reset", Qt::Key_F5, Look::Quiet, [this] { start(); });
    report_ = bar->addButton("open-report", Tr::tr("Open the report"), "book", {}, Look::Defend,
                             [this] { openWithSystem(QDir(reportFolder_).filePath(htmlReportName), *notice_); });
    QWidget* files = makeBox(makeColumn({makeFigures(), {new Card(Tr::tr("Files"), tree_), 1}}));
    setBody(bar, {progress_, {makeSplitter(Qt::Horizontal, {{files, 27}, {makeBox(place_), 73}}, "analysis"), 1}});
    setFocusProxy(tree_);

    connect(tree_, &FileTree::fileChosen, this, &AnalysisPage::showFile);
    for (const auto signal : {&LiveReport::replaced, &LiveReport::advanced})
        connect(&live_, signal, this, [this] {
            showFigures();
            tree_->suggestFile();
            if (findings_)
                findings_->refresh();
        });
    start();
}

AnalysisPage::~AnalysisPage() {
    // The children refer to the report, which would otherwise be destroyed before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* AnalysisPage::makeFigures() {
    QLabel* caption = makeParagraph(Tr::tr("of the mutants are noticed by your tests"), Type::Body, Qt::AlignVCenter);
    return makeBannerFrame(theme().defender, makeColumn({makeRow({score_, {caption, 1}}, 12), meter_, facts_, change_},
                                                        6, {16, 8, 16, 10}));
}

void AnalysisPage::start() {
    using Outcome = std::variant<FinishedAnalysis, SandboxUnavailable, MissingDependencies>;
    const auto run = [options = options_, listener = live_.listen()](const ProgressJob::Report& report,
                                                                     const std::stop_token& stop) -> Outcome {
        AnalysisOptions placed = options;
        placed.out = usualReportFolder(options.project);
        AnalysisListener listening = listener;
        listening.progressed = [report](const AnalysisProgress& progress) {
            report(progress.done, progress.total, stepOf(progress));
        };
        try {
            const AnalysisReport found = analyse(placed, listening, stop);
            if (found.partial && found.files.empty())
                throw Cancelled();
            const std::optional<ReportChange> change = changeSinceReportIn(placed.out, found);
            writeReports(found, placed.out);
            return FinishedAnalysis{found, change};
        } catch (const SandboxUnavailable& missing) {
            return missing;
        } catch (const MissingDependencies& missing) {
            return missing;
        }
    };
    asking_.drop();
    notice_->hide();
    report_->hide();
    running_.start(Tr::tr("Running your tests on the mutants…"), run, [this](const Outcome& outcome) {
        if (const auto* finished = std::get_if<FinishedAnalysis>(&outcome))
            conclude(finished->report, finished->change);
        else if (const auto* missing = std::get_if<MissingDependencies>(&outcome))
            offerToFetch(missing->message());
        else
            askForConsent(std::get<SandboxUnavailable>(outcome).message());
    });
    options_.fetch = false; // The user allows each download separately.
}

/// A project's build may do far more than a game's class, so consent for games does not cover it.
void AnalysisPage::askForConsent(const QString& problem) {
    progress_->say(Tone::Bad, problem + '\n' +
                                  Tr::tr("Without a sandbox, this project's build, its tests and its mutants run with "
                                         "your own rights: they can change your files and reach the network."));
    named("run-without-sandbox", progress_->offer(Tr::tr("Run this project without a sandbox"), [this] {
        options_.unsandboxed = true;
        start();
    }));
    named("try-again", progress_->offer(Tr::tr("Try again"), [this] { start(); }));
}

void AnalysisPage::offerToFetch(const QString& problem) {
    progress_->say(Tone::Bad, problem.section('\n', 0, 0) + ' ' +
                                  Tr::tr("To download them, this project's build runs outside the sandbox, with the "
                                         "network and your own rights. Allow that only for a project that you trust.") +
                                  '\n' + problem.section('\n', 1));
    named("fetch", progress_->offer(Tr::tr("Download and run again"), [this] {
        options_.fetch = true;
        start();
    }));
    named("try-again", progress_->offer(Tr::tr("Try again"), [this] { start(); }));
}

void AnalysisPage::conclude(const AnalysisReport& report, const std::optional<ReportChange>& change) {
    reportFolder_ = usualReportFolder(options_.project);
    live_.finish(report, change);
    report_->show();
    report_->setToolTip(htmlOf(reportFolder_));
    QStringList remarks = caveatsOf(report);
    if (tallyOf(report).mutants == 0)
        remarks << Tr::tr("There is nothing to mutate.");
    if (!remarks.isEmpty())
        progress_->say(Tone::Info, remarks.join('\n'));
}

void AnalysisPage::leave(const std::function<void()>& next) {
    if (!running_.isRunning()) {
        next();
        return;
    }
    Sheet::closeAll(this);
    asking_.drop();
    notice_->confirm(Tr::tr("Stop the analysis? The report of what is done so far is still written."),
                     Tr::tr("Stop and leave"), Look::Attack, next);
}

void AnalysisPage::showFigures() {
    const MutantTally tally = tallyOf(live_.report());
    score_->setText(percentText(tally.score()));
    score_->setStyleSheet("color: " + colourOfScore(tally.score()).name());
    meter_->setValue(tally.score().value_or(0));
    QStringList facts{Tr::tr("%1 of %n mutant(s) alive", nullptr, tally.mutants).arg(survivorsIn(tally))};
    if (tally.lineCoverage())
        facts << Tr::tr("%1 of lines reached").arg(percentText(tally.lineCoverage()));
    facts_->setText(facts.join(" · "));
    const std::optional<ReportChange>& change = live_.change();
    change_->setText(change ? sentenceFor(*change) : QString());
    change_->setVisible(change.has_value());
}

void AnalysisPage::showFile() {
    const int file = tree_->currentFile();
    const std::vector<AnalysedFile>& files = live_.report().files;
    if (findings_ && findings_->isStillIn(live_.report()) && (file < 0 || files.at(file).path == findings_->path()))
        return;
    delete std::exchange(findings_, nullptr);
    empty_->setVisible(file < 0);
    if (file < 0)
        return;
    findings_ = new FileFindings(live_, file);
    place_->insertWidget(0, findings_, 1);
    connect(findings_, &FileFindings::testRequested, this, &AnalysisPage::suggest);
    connect(findings_, &FileFindings::gameRequested, this, &AnalysisPage::play);
    connect(findings_, &FileFindings::commentRequested, this, &AnalysisPage::copyComment);
}

void AnalysisPage::suggest(const AnalysedFile& file, const AnalysedMutant& survivor) {
    const auto ask = [options = options_, file, survivor, worker = &services_.worker](const std::stop_token& stop) {
        return suggestTest(options, file, survivor, *worker, stop);
    };
    asking_.start(Tr::tr("The referee is looking for a test…"), ask,
                  [this](const Decision& decision) { showSuggestion(decision); });
}

void AnalysisPage::showSuggestion(const Decision& decision) {
    if (decision.ruling != Ruling::Different) {
        notice_->say(Tone::Info, (decision.ruling == Ruling::Equivalent
                                      ? Tr::tr("No test can kill this mutant: it is equivalent. %1")
                                      : Tr::tr("The referee found no test. %1"))
                                     .arg(decision.reason));
        return;
    }
    QPushButton* copy = named("copy-test", makeButton(Tr::tr("Copy the test"), Look::Defend));
    onClick(copy, [copy, test = decision.test] {
        QGuiApplication::clipboard()->setText(test);
        setCaption(copy, Tr::tr("Copied"));
    });
    QLabel* caution = makeParagraph(
        Tr::tr(
            "It passes on your class and fails on the mutant. It asserts what the class does now: check that this is what it should do."),
        Type::Muted, Qt::AlignVCenter);
    QWidget* content = makeBox(makeColumn({{makeSourceView(Tr::tr("Suggested test"), decision.test), 1},
                                           makeRow({{caution, 1}, copy}, 16, {14, 4, 10, 4})}));
    content->setFocusProxy(copy);
    new Sheet(this, Tr::tr("A test that kills it: %1").arg(topLevelTypes(decision.test).value(0) + ".java"), content,
              860);
}

void AnalysisPage::copyComment(const QString& comment, int line) {
    asking_.drop();
    QGuiApplication::clipboard()->setText(comment);
    notice_->say(Tone::Info,
                 Tr::tr("Copied. Paste this comment at the end of line %1, add your reason, and run again:").arg(line) +
                     '\n' + comment);
}

void AnalysisPage::play(const AnalysedFile& file) {
    const auto create = [project = options_.project, file, services = &services_](const std::stop_token& stop) {
        return openStoredGame(services->store.create(gameOnSurvivors(project, file, services->worker, stop)),
                              *services);
    };
    asking_.start(Tr::tr("Setting up the game…"), create, [this](const OpenedGame& game) {
        emit pageRequested(new GamePage(services_, game, parentWidget()));
    });
}

} // namespace duel
