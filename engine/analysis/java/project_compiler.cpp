#include "engine/analysis/java/project_compiler.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/jvm/installation.h"

#include <QDir>

namespace duel {
namespace {

struct ProjectCompileOutput {
    std::vector<JavacProblem> problems{};
    DUEL_JSON(problems)
};

struct ProjectCompileInput {
    static constexpr WorkerJob job = WorkerJob::CompileProject;
    using Output = ProjectCompileOutput;

    std::vector<ProjectUnit> sources{};
    QStringList classPath{};
    int maxDepth = 0;
    DUEL_JSON(sources, classPath, maxDepth)
};

Command compilerCommand(const ScratchCopy& copy, const JavaProject& project, const ClassFolders& folders) {
    const JavaInstallation java = JavaInstallation::find(JdkChoice::UsersFirst);
    QStringList arguments = commonJvmOptions();
    arguments += {"-Xms64m",
                  "-Xmn32m",
                  "-XX:MetaspaceSize=96m",
                  "-Djava.io.tmpdir=" + copy.temp(),
                  "-cp",
                  (java.workerJars + java.testJars.filter("/asm-")).join(QDir::listSeparator()),
                  "mutantduel.Main"};
    Command command = copy.command(java.launcher(), arguments, java.files() + project.compilePath, {folders.root});
    // The JVM can only name files with accents in a UTF-8 locale that is installed.
    command.environment.removeIf([](const QString& each) { return each.startsWith("LC_ALL="); });
    command.environment << "LC_ALL=C.UTF-8"
                        << "MALLOC_ARENA_MAX=2";
    return command;
}

} // namespace

ProjectCompiler::ProjectCompiler(const ScratchCopy& copy, const JavaProject& project, const ClassFolders& folders)
    : project_(project), worker_(compilerCommand(copy, project, folders)) {}

std::vector<UnitProblem> ProjectCompiler::compile(const std::vector<ProjectUnit>& units, const QStringList& against,
                                                  const std::stop_token& stop) {
    constexpr std::chrono::minutes limit{30};
    const std::optional<ProjectCompileOutput> output =
        worker_.ask(ProjectCompileInput{units, against + project_.compilePath, maxTreeDepth}, limit, stop);
    if (!output)
        throw EngineError(Tr::tr("The compiler did not finish within %n minute(s).", nullptr, limit.count()));

    std::vector<UnitProblem> problems;
    for (const JavacProblem& each : output->problems) {
        UnitProblem problem{each.source, each.position, each.line, each.message};
        if (problem.unit >= 0)
            problem.report.prepend(units.at(problem.unit).path + ':' + QString::number(problem.line) + ": ");
        problems.push_back(problem);
    }
    return problems;
}

} // namespace duel
