#include "engine/analysis/java/java_analysis.h"

#include "engine/analysis/java/project_build.h"
#include "engine/analysis/java/proofs.h"
#include "engine/analysis/java/suite_run.h"
#include "engine/analysis/project_files.h"
#include "engine/base/scratch_folder.h"
#include "engine/base/tr.h"
#include "engine/jvm/installation.h"

#include <QDir>
#include <QRegularExpression>

#include <condition_variable>
#include <deque>
#include <numeric>

namespace duel {
namespace {

/// The project must be compiled.
SuiteSetup suiteOf(const JavaProject& project, const ClassFolders& folders, const QString& root) {
    SuiteSetup setup{.workingFolder = project.module,
                     .jvmArguments = {"-ea"},
                     .testFolders = {folders.tests(), folders.support()},
                     .plain = {folders.plain()},
                     .switched = {folders.switched()},
                     .libraries = project.runPath};
    for (const QString& folder : project.resources)
        setup.resources << root + '/' + folder;
    const auto mentions = [&](const char* pattern) {
        const QRegularExpression sign(pattern);
        return std::ranges::any_of(project.sources,
                                   [&](const ProjectSource& each) { return each.text.contains(sign); });
    };
    if (mentions(R"(\borg\.mockito)"))
        setup.jvmArguments << jvmOptionsForSpies();
    setup.jvmArguments << project.jvmArguments;
    if (mentions(R"(\b(junit\.framework|org\.junit\.(Test\b|runner|\*)))"))
        setup.frameworks.push_back(SuiteFramework::JUnit4);
    if (mentions(R"(\b(org\.junit\.(jupiter|platform)|net\.jqwik))"))
        setup.frameworks.push_back(SuiteFramework::JUnit5);
    if (mentions(R"(\borg\.testng)"))
        setup.frameworks.push_back(SuiteFramework::TestNG);
    static const QRegularExpression unnamed(R"(\$\d)");
    for (const QString& file : filesUnder(folders.tests(), ".", {"*.class"}))
        if (!file.contains(unnamed))
            setup.testClasses << file.chopped(qstrlen(".class")).replace('/', '.');
    return setup;
}

class JavaAnalysis {
public:
    explicit JavaAnalysis(AnalysisRun& run) : run_(run), folders_{QDir(work_.path()).canonicalPath()} {
        for (const QString& folder : {folders_.plain(), folders_.switched(), folders_.tests(), folders_.support()})
            if (!work_.isValid() || !QDir().mkpath(folder))
                throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(work_.errorString()));
        run.stage(Tr::tr("Reading the project"));
        project_ = findJavaProject(run, copy_.emplace(run.options(), run.stop()));
        for (int job = 0; job < run.options().jobs; ++job)
            compilers_.emplace_back(*copy_, project_, folders_);
    }

    void perform() {
        run_.stage(Tr::tr("Compiling"));
        if (run_.options().listOnly) {
            planJavaMutants(run_, compilers_.front(), project_, folders_, run_.stop());
            return;
        }
        buildAndSurvey();
        if (suite_->testNames().isEmpty())
            throw InputError(Tr::tr("No test was found that JUnit 4 or JUnit 5 would run."));
        publish();
        run_.begin();

        std::vector<int> numbers(mutants_.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        suite_->judge(numbers, std::bind_front(&JavaAnalysis::prepare, this),
                      std::bind_front(&JavaAnalysis::record, this));
        publish();
        suite_.reset();
        if (run_.options().proofs == Proofs::None)
            return;
        run_.stage(Tr::tr("Looking for equivalent mutants"));
        run_.inParallel(static_cast<int>(run_.report().files.size()),
                        [&](int job, int file, const std::stop_token& stop) {
                            ignoreEquivalentSurvivors(run_, file, compilers_[job], folders_, stop);
                        });
    }

private:
    /// One job compiles and tests the unchanged project, while another makes and compiles the mutants.
    void buildAndSurvey() {
        std::mutex mutex;
        std::condition_variable_any compiled;
        run_.inParallel(2, [&](int job, int index, const std::stop_token& stop) {
            if (index == 0) {
                compileProject(compilers_[job], project_, folders_, stop);
                {
                    const std::scoped_lock lock(mutex);
                    suite_.emplace(run_, suiteOf(project_, folders_, run_.options().project), folders_.root);
                }
                compiled.notify_all();
                run_.stage(Tr::tr("Testing the unchanged project"));
                suite_->surveyPlain(job, stop);
                return;
            }
            mutants_ = planJavaMutants(run_, compilers_[job], project_, folders_, stop);
            compileSwitched(run_, compilers_[job], project_, folders_, mutants_, stop);
            if (std::unique_lock lock(mutex); !compiled.wait(lock, stop, [&] { return suite_.has_value(); }))
                throw Cancelled();
            suite_->surveySwitched(job, static_cast<int>(mutants_.size()), stop);
        });
        suite_->conclude();
    }

    void publish() {
        CoveredLines lines = suite_->lines();
        run_.amend([&](AnalysisReport& report) {
            report.tests = suite_->testNames();
            report.flakyTests.clear();
            for (const int test : suite_->flakyTests())
                report.flakyTests << report.tests[test];
            for (AnalysedFile& file : report.files) {
                const QString package = packageLineOf(file.source).name.replace('.', '/');
                file.lines = lines[(package.isEmpty() ? "" : package + '/') + QFileInfo(file.path).fileName()];
            }
        });
        if (run_.report().flakyTests.size() == run_.report().tests.size())
            throw InputError(Tr::tr("Every test is flaky: each passes on some runs and fails on others.") + '\n' +
                             run_.report().flakyTests.join('\n'));
    }

    PreparedMutant prepare(int job, int number, const std::stop_token& stop) {
        const JavaMutant& mutant = mutants_[number];
        PreparedMutant prepared{QFileInfo(run_.fileAt(mutant.place).path).completeBaseName()};
        if (!mutant.site) {
            prepared.folder = std::make_unique<QTemporaryDir>(folders_.root + "/mutant-XXXXXX");
            prepared.complaint =
                compileAlone(run_, compilers_[job], project_, folders_, mutant, prepared.folder->path(), stop);
        }
        return prepared;
    }

    void record(int number, MutantResult result) {
        const JavaMutant& mutant = mutants_[number];
        if (result.status == MutantStatus::Survived && !mutant.site && mutant.constant.isEmpty()) {
            const AnalysedFile& file = run_.fileAt(mutant.place);
            const auto line =
                file.lines.find(LineMap(file.source).lineAt(run_.mutantAt(mutant.place).edit.range.start));
            if (line != file.lines.end() && !line->second)
                result.status = MutantStatus::NoCoverage;
        }
        run_.record(mutant.place, std::move(result));
    }

    AnalysisRun& run_;
    ScratchFolder work_;
    ClassFolders folders_;
    std::optional<ScratchCopy> copy_;
    JavaProject project_;
    std::deque<ProjectCompiler> compilers_; ///< By job.
    std::vector<JavaMutant> mutants_;
    std::optional<SuiteRun> suite_;
};

} // namespace

void analyseJava(AnalysisRun& run) {
    JavaAnalysis(run).perform();
}

} // namespace duel
