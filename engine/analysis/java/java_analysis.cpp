#include "engine/analysis/java/java_analysis.h"

#include "engine/analysis/java/mutant_trials.h"
#include "engine/analysis/java/project_build.h"
#include "engine/analysis/java/proofs.h"
#include "engine/base/scratch_folder.h"
#include "engine/base/tr.h"

#include <QDir>

#include <condition_variable>
#include <numeric>

namespace duel {
namespace {

/// One job judges so many neighbouring mutants in a row, since the same tests tend to kill them. The rows do not depend
/// on the number of jobs, and so neither does the report.
constexpr int mutantsInARow = 16;

class JavaAnalysis {
public:
    explicit JavaAnalysis(AnalysisRun& run)
        : run_(run), folders_{QDir(work_.path()).canonicalPath()}, jvms_(run.options().jobs) {
        for (const QString& folder : {folders_.plain(), folders_.switched(), folders_.tests(), folders_.support()})
            if (!work_.isValid() || !QDir().mkpath(folder))
                throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(work_.errorString()));
        run.stage(Tr::tr("Reading the project"));
        auto copy = std::make_unique<ScratchCopy>(run.options(), run.stop());
        project_ = findJavaProject(run, *copy);
        jvms_.front() = std::make_unique<ProjectJvm>(std::move(copy), project_, folders_);
    }

    void perform() {
        run_.stage(Tr::tr("Compiling"));
        if (run_.options().listOnly) {
            planJavaMutants(run_, *jvms_.front(), project_, folders_, run_.stop());
            return;
        }
        buildAndSurvey();
        UnreliableTests unreliable(survey_.flaky);
        std::vector<std::optional<MutantTrials>> trials(jvms_.size());
        const TrialsOf trialsOf = [&](int job, const std::stop_token& stop) -> MutantTrials& {
            if (!trials[job])
                trials[job].emplace(jvmOf(job, stop), folders_, survey_, unreliable, run_.options().timeout);
            return *trials[job];
        };
        detectFlakyTests(trialsOf);
        publish(unreliable);
        run_.begin();

        std::vector<int> open(mutants_.size());
        std::iota(open.begin(), open.end(), 0);
        while (!open.empty()) {
            judgeAll(open, trialsOf, unreliable);
            publish(unreliable);
            // A kill does not stand if the killer has since turned out to be flaky.
            open.clear();
            for (int i = 0; i < std::ssize(mutants_); ++i)
                if (const auto killer = run_.mutantAt(mutants_[i].place).result.killedBy;
                    killer && unreliable.isFlaky(*killer))
                    open.push_back(i);
        }
        if (run_.options().proofs == Proofs::None)
            return;
        run_.stage(Tr::tr("Looking for equivalent mutants"));
        run_.inParallel(static_cast<int>(run_.report().files.size()),
                        [&](int job, int file, const std::stop_token& stop) {
                            ignoreEquivalentSurvivors(run_, file, jvmOf(job, stop), folders_, stop);
                        });
    }

private:
    using TrialsOf = std::function<MutantTrials&(int job, const std::stop_token&)>;

    ProjectJvm& jvmOf(int job, const std::stop_token& stop) {
        if (!jvms_[job])
            jvms_[job] =
                std::make_unique<ProjectJvm>(std::make_unique<ScratchCopy>(run_.options(), stop), project_, folders_);
        return *jvms_[job];
    }

    /// One JVM compiles and tests the unchanged project, while another makes and compiles the mutants.
    void buildAndSurvey() {
        std::optional<Surveyor> surveyor;
        std::mutex mutex;
        std::condition_variable_any compiled;
        ProjectRunOutput plain;
        ProjectRunOutput switched;
        run_.inParallel(2, [&](int job, int index, const std::stop_token& stop) {
            ProjectJvm& jvm = jvmOf(job, stop);
            if (index == 0) {
                compileProject(jvm, project_, folders_, stop);
                {
                    const std::scoped_lock lock(mutex);
                    surveyor.emplace(project_, folders_, run_.options());
                }
                compiled.notify_all();
                run_.stage(Tr::tr("Testing the unchanged project"));
                plain = surveyor->runPlain(jvm, stop);
                return;
            }
            mutants_ = planJavaMutants(run_, jvm, project_, folders_, stop);
            compileSwitched(run_, jvm, project_, folders_, mutants_, stop);
            if (std::unique_lock lock(mutex); !compiled.wait(lock, stop, [&] { return surveyor.has_value(); }))
                throw Cancelled();
            switched = surveyor->runSwitched(jvm, static_cast<int>(mutants_.size()), stop);
        });
        survey_ = surveyor->conclude(*jvms_.front(), plain, switched, static_cast<int>(mutants_.size()), run_.stop());
    }

    void detectFlakyTests(const TrialsOf& trialsOf) {
        std::map<int, std::vector<int>> byGroup;
        for (int i = 0; i < std::ssize(survey_.tests); ++i)
            if (const SurveyedTest& test = survey_.tests[i]; test.nondeterministic && test.group >= 0)
                byGroup.try_emplace(test.group, survey_.groups[test.group].tests);
            else if (test.nondeterministic)
                byGroup[-1].push_back(i);
        const std::vector<std::pair<int, std::vector<int>>> selections(byGroup.begin(), byGroup.end());
        run_.inParallel(static_cast<int>(selections.size()), [&](int job, int index, const std::stop_token& stop) {
            trialsOf(job, stop).detectFlakyTests(selections[index].second, stop);
        });
    }

    void publish(const UnreliableTests& unreliable) {
        run_.amend([&](AnalysisReport& report) {
            report.tests.clear();
            for (const SurveyedTest& test : survey_.tests)
                report.tests << test.name;
            report.flakyTests.clear();
            for (const int test : unreliable.flaky())
                report.flakyTests << survey_.tests[test].name;
            for (AnalysedFile& file : report.files) {
                const QString package = packageLineOf(file.source).name.replace('.', '/');
                file.lines = survey_.lines[(package.isEmpty() ? "" : package + '/') + QFileInfo(file.path).fileName()];
            }
        });
        if (std::ssize(unreliable.flaky()) == std::ssize(survey_.tests))
            throw InputError(Tr::tr("Every test is flaky: each passes on some runs and fails on others.") + '\n' +
                             run_.report().flakyTests.join('\n'));
    }

    void judgeAll(const std::vector<int>& open, const TrialsOf& trialsOf, const UnreliableTests& unreliable) {
        const int count = static_cast<int>(open.size());
        run_.inParallel(
            (count + mutantsInARow - 1) / mutantsInARow, [&](int job, int row, const std::stop_token& stop) {
                std::vector<int> killers;
                for (int i = row * mutantsInARow; i < std::min(count, (row + 1) * mutantsInARow); ++i) {
                    MutantResult result = judgeOne(open[i], killers, jvmOf(job, stop), trialsOf(job, stop), stop);
                    if (result.killedBy)
                        killers.insert(killers.begin(), *result.killedBy);
                    std::erase_if(result.coveredBy, [&](int test) { return unreliable.isFlaky(test); });
                    run_.record(mutants_[open[i]].place, std::move(result));
                }
            });
    }

    MutantResult judgeOne(int number, const std::vector<int>& killers, ProjectJvm& jvm, MutantTrials& trials,
                          const std::stop_token& stop) {
        const JavaMutant& mutant = mutants_[number];
        const AnalysedFile& file = run_.fileAt(mutant.place);
        MutantResult result;
        if (mutant.site) {
            result = trials.judge({number, {}, QFileInfo(file.path).completeBaseName(), killers}, stop);
            result.coveredBy = survey_.reachers[number];
            return result;
        }
        const QTemporaryDir folder(folders_.root + "/mutant-XXXXXX");
        if (const QString complaint = compileAlone(run_, jvm, project_, folders_, mutant, folder.path(), stop);
            !complaint.isEmpty())
            return {MutantStatus::CompileError, complaint};
        result = trials.judge({.folder = folder.path()}, stop);
        const auto line = file.lines.find(LineMap(file.source).lineAt(run_.mutantAt(mutant.place).edit.range.start));
        if (result.status == MutantStatus::Survived && mutant.constant.isEmpty() && line != file.lines.end() &&
            !line->second)
            result.status = MutantStatus::NoCoverage;
        return result;
    }

    AnalysisRun& run_;
    ScratchFolder work_;
    ClassFolders folders_;
    JavaProject project_;
    std::vector<std::unique_ptr<ProjectJvm>> jvms_; ///< By job.
    std::vector<JavaMutant> mutants_;
    TestSurvey survey_;
};

} // namespace

void analyseJava(AnalysisRun& run) {
    JavaAnalysis(run).perform();
}

} // namespace duel
