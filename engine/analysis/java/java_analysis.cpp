#include "engine/analysis/java/java_analysis.h"

#include "engine/analysis/commands/command_runner.h"
#include "engine/analysis/java/project_suites.h"
#include "engine/analysis/java/proofs.h"
#include "engine/base/collections.h"
#include "engine/base/tr.h"

#include <QDir>

namespace duel {
namespace {

class JavaAnalysis {
public:
    explicit JavaAnalysis(AnalysisRun& run) : run_(run), folders_{QDir(work_.path()).canonicalPath()} {
        if (!work_.isValid())
            throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(work_.errorString()));
        run.stage(Tr::tr("Reading the project"));
        project_ = findJavaProject(run, copy_.emplace(run.options(), run.stop()), folders_.root);
        for (int job = 0; job < run.options().jobs; ++job)
            compilers_.emplace_back(*copy_, project_, folders_);
    }

    void perform() {
        run_.stage(Tr::tr("Compiling"));
        mutants_ = planJavaMutants(run_, compilers_.front(), project_, folders_, run_.stop());
        if (run_.options().listOnly)
            return;
        if (!project_.obstacle.isEmpty())
            judgeByTheBuild(project_.obstacle);
        else if (const std::optional<InputError> failure = survey())
            judgeByTheBuild(Tr::tr("Outside the build, this goes wrong: %1")
                                .arg(failure->message().section('\n', 0, 1).simplified()),
                            failure);
        else
            judge();
        if (run_.options().proofs == Proofs::None)
            return;
        run_.stage(Tr::tr("Looking for equivalent mutants"));
        proofs_.finish();
    }

private:
    /// Runs the tests on the unchanged code. Returns what went wrong, if the build may do better.
    std::optional<InputError> survey() {
        try {
            surveySuites();
            return std::nullopt;
        } catch (const InputError& failure) {
            if (!project_.build)
                throw;
            suites_.reset();
            return failure;
        }
    }

    void surveySuites() {
        run_.inParallel(2, [&](int job, int index, const std::stop_token& stop) {
            if (index == 0)
                compileSwitched(run_, compilers_[job], project_, folders_, mutants_, stop);
            else
                compileTests(compilers_[job], project_, folders_, stop);
        });
        suites_.emplace(run_, project_, folders_);
        run_.stage(Tr::tr("Testing the unchanged project"));
        for (int suite = 0; suite < suites_->count(); ++suite) {
            run_.inParallel(2, [&](int job, int index, const std::stop_token& stop) {
                if (index == 0)
                    (*suites_)[suite].surveyPlain(job, stop);
                else
                    (*suites_)[suite].surveySwitched(job, static_cast<int>(mutants_.size()), stop);
            });
            (*suites_)[suite].conclude();
            if (suites_->count() > 1)
                (*suites_)[suite].endJvms();
        }
    }

    void judge() {
        suites_->publish();
        run_.begin();
        suites_->judge(mutants_, std::bind_front(&JavaAnalysis::prepare, this),
                       std::bind_front(&SurvivorProofs::work, &proofs_));
        suites_->publish();
        suites_.reset();
    }

    /// It is slow, and always the build's own verdict. If the build fails too, the shorter `failure` is thrown.
    void judgeByTheBuild(const QString& why, const std::optional<InputError>& failure = {}) {
        const BuildCommand& build = project_.build.value();
        CommandTrials trials(run_, build.line, build.readable);
        std::optional<PlannedTrials> planned;
        try {
            planned.emplace(run_, transformed(mutants_, &JavaMutant::place), trials);
        } catch (const InputError&) {
            if (failure)
                throw InputError(*failure);
            throw;
        }
        run_.amend([&](AnalysisReport& report) {
            report.notes << Tr::tr("%1 itself builds and tests each mutant, which is slow.").arg(build.tool) + ' ' +
                                why;
        });
        planned->runAll();
    }

    PreparedMutant prepare(int job, int number, const std::stop_token& stop) {
        const JavaMutant& mutant = mutants_[number];
        PreparedMutant prepared{QFileInfo(run_.fileAt(mutant.place).path).completeBaseName(), mutant.id};
        if (!mutant.site) {
            prepared.folder = std::make_unique<QTemporaryDir>(folders_.root + "/mutant-XXXXXX");
            prepared.complaint = compileAlone(run_, compilers_[job], project_, mutant, prepared.folder->path(), stop);
        }
        return prepared;
    }

    AnalysisRun& run_;
    ScratchFolder work_;
    ClassFolders folders_;
    std::optional<ScratchCopy> copy_;
    JavaProject project_;
    std::deque<ProjectCompiler> compilers_; ///< By job.
    std::vector<JavaMutant> mutants_;
    std::optional<ProjectSuites> suites_;
    SurvivorProofs proofs_{run_, mutants_, compilers_, folders_};
};

} // namespace

void analyseJava(AnalysisRun& run) {
    JavaAnalysis(run).perform();
}

} // namespace duel
