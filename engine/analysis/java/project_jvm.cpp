#include "engine/analysis/java/project_jvm.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/jvm/installation.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace duel {
namespace {

Command analyserCommand(const ScratchCopy& copy, const JavaProject& project, const ClassFolders& folders) {
    const JavaInstallation java = JavaInstallation::find(JdkChoice::UsersFirst);
    const QString locale = QLocale::system().language() == QLocale::C ? "en_US" : QLocale::system().name();
    QStringList arguments = commonJvmOptions();
    arguments += {"-Xms64m", "-Xmn32m", "-XX:-ShrinkHeapInSteps", "-XX:MetaspaceSize=96m",
                  "-Duser.language=" + locale.section('_', 0, 0), "-Duser.country=" + locale.section('_', 1, 1),
                  "-Djava.io.tmpdir=" + copy.temp(),
                  // See Fields.java.
                  "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED"};
    if (project.jvmArguments.join(' ').contains(QRegularExpression(R"(-XX:\+Use\w+GC)")))
        arguments.removeOne("-XX:+UseSerialGC");
    if (std::ranges::any_of(project.sources,
                            [](const ProjectSource& each) { return each.text.contains("org.mockito"); }))
        arguments << jvmOptionsForSpies();
    const QStringList own = java.workerJars + java.testJars.filter(QRegularExpression("/asm-[^/]*$"));
    arguments << project.jvmArguments << "-cp" << own.join(QDir::listSeparator()) << "mutantduel.Main";
    const QStringList words = startedIn(project.module, QStringList{java.launcher()} + arguments);
    Command command = copy.command(words.first(), words.sliced(1), java.files() + project.compilePath + project.runPath,
                                   {folders.root});
    // The JVM can only name files with accents in a UTF-8 locale that is installed.
    command.environment.removeIf([](const QString& each) { return each.startsWith("LC_ALL="); });
    command.environment << "LC_ALL=C.UTF-8"
                        << "MALLOC_ARENA_MAX=2";
    return command;
}

} // namespace

ProjectJvm::ProjectJvm(std::unique_ptr<ScratchCopy> copy, const JavaProject& project, ClassFolders folders)
    : copy_(std::move(copy)), project_(project), folders_(std::move(folders)),
      worker_(analyserCommand(*copy_, project, folders_)) {}

std::vector<UnitProblem> ProjectJvm::compile(const std::vector<ProjectUnit>& units, const QStringList& against,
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

ProjectJvm::Reply ProjectJvm::run(ProjectRunInput input, std::chrono::milliseconds limit, const std::stop_token& stop) {
    input.folders = {folders_.tests(), folders_.support()};
    for (const QString& folder : project_.resources)
        input.folders << copy_->root() + '/' + folder;
    input.libraries = project_.runPath;
    // A class may have made a file when it was loaded, and count on it.
    input.fresh |= leftFiles_;

    Reply reply;
    try {
        std::optional<ProjectRunOutput> output = worker_.ask(input, limit, stop);
        reply = output ? Reply{.output = std::move(*output)} : Reply{Reply::Kind::TimedOut};
    } catch (const WorkerDied&) {
        reply.kind = Reply::Kind::Died;
    }
    if (reply.output.retire)
        retire();
    reply.leftFiles = leftFiles_ = copy_->reset();
    return reply;
}

} // namespace duel
