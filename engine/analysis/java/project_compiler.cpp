#include "engine/analysis/java/project_compiler.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/jvm/installation.h"

#include <QDir>
#include <QTemporaryDir>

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
    QStringList options{};
    QString out{}; ///< Annotation processors write there even without `classes`.
    bool classes = false;
    int maxDepth = 0;
    DUEL_JSON(sources, classPath, options, out, classes, maxDepth)
};

Command compilerCommand(const ScratchCopy& copy, const JavaProject& project, const ClassFolders& folders) {
    JavaInstallation java = JavaInstallation::find(JdkChoice::UsersFirst);
    java.jdk = project.jdk;
    QStringList readable = java.files();
    for (const SourceSet& set : project.sets)
        readable << set.uses.libraries << set.processors;
    readable.removeDuplicates();
    QStringList arguments = commonJvmOptions();
    arguments += {"-Xms64m",
                  "-Xmn32m",
                  "-XX:MetaspaceSize=96m",
                  "-Djava.io.tmpdir=" + copy.temp(),
                  "-cp",
                  (java.workerJars + java.testJars.filter("/asm-")).join(QDir::listSeparator()),
                  "mutantduel.Main"};
    Command command = copy.command(java.launcher(), arguments, readable, {folders.root});
    // The JVM can only name files with accents in a UTF-8 locale that is installed.
    command.environment.removeIf([](const QString& each) { return each.startsWith("LC_ALL="); });
    command.environment << "LC_ALL=C.UTF-8"
                        << "MALLOC_ARENA_MAX=2";
    return command;
}

} // namespace

ProjectCompiler::ProjectCompiler(const ScratchCopy& copy, const JavaProject& project, ClassFolders folders)
    : project_(project), root_(copy.root()), folders_(std::move(folders)),
      worker_(compilerCommand(copy, project, folders_)) {}

std::vector<UnitProblem> ProjectCompiler::compile(int set, std::vector<ProjectUnit> units, const QString& out,
                                                  const std::stop_token& stop) {
    constexpr std::chrono::minutes limit{30};
    const SourceSet& sources = project_.sets.at(set);
    const QTemporaryDir unused(folders_.root + "/unused-XXXXXX");
    ProjectCompileInput input{units,          {},          sources.options, out.isEmpty() ? unused.path() : out,
                              !out.isEmpty(), maxTreeDepth};
    // Lombok looks for its settings above each source.
    for (ProjectUnit& unit : input.sources)
        unit.path.prepend(root_ + '/');
    input.classPath << input.out << folders_.plain(set) << sources.resources;
    for (const int used : sources.uses.sets)
        input.classPath << folders_.plain(used) << project_.sets.at(used).resources;
    input.classPath << sources.uses.libraries;
    input.options << "-Xmaxerrs"
                  << "10000"
                  << "-sourcepath" << folders_.stub();
    if (!sources.processors.isEmpty())
        input.options << "-processorpath" << sources.processors.join(QDir::listSeparator());
    const std::optional<ProjectCompileOutput> output = worker_.ask(input, limit, stop);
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
