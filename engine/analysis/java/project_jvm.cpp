#include "engine/analysis/java/project_jvm.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/jvm/installation.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace duel {
namespace {

Command analyserCommand(const ScratchCopy& copy, const SuiteSetup& setup, const QString& work) {
    const JavaInstallation java = JavaInstallation::find(JdkChoice::UsersFirst);
    const QString locale = QLocale::system().language() == QLocale::C ? "en_US" : QLocale::system().name();
    QStringList arguments = commonJvmOptions();
    arguments += {"-Xms64m", "-Xmn32m", "-XX:-ShrinkHeapInSteps", "-XX:MetaspaceSize=96m",
                  "-Duser.language=" + locale.section('_', 0, 0), "-Duser.country=" + locale.section('_', 1, 1),
                  "-Djava.io.tmpdir=" + copy.temp(),
                  // See Fields.java.
                  "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED"};
    if (setup.jvmArguments.join(' ').contains(QRegularExpression(R"(-XX:\+Use\w+GC)")))
        arguments.removeOne("-XX:+UseSerialGC");
    const QStringList own = java.workerJars + java.testJars.filter(QRegularExpression("/asm-[^/]*$"));
    arguments << setup.jvmArguments << "-cp" << own.join(QDir::listSeparator()) << "mutantduel.Main";
    const QStringList words = startedIn(setup.workingFolder, QStringList{java.launcher()} + arguments);
    Command command = copy.command(words.first(), words.sliced(1), java.files() + setup.libraries, {work});
    // The JVM can only name files with accents in a UTF-8 locale that is installed.
    command.environment.removeIf([](const QString& each) { return each.startsWith("LC_ALL="); });
    command.environment << "LC_ALL=C.UTF-8"
                        << "MALLOC_ARENA_MAX=2";
    return command;
}

} // namespace

ProjectJvm::ProjectJvm(const AnalysisOptions& options, SuiteSetup setup, const QString& work,
                       const std::stop_token& stop)
    : copy_(options, stop, setup.outputs), setup_(std::move(setup)), worker_(analyserCommand(copy_, setup_, work)) {
    setup_.resources.replaceInStrings(options.project, copy_.root());
}

ProjectJvm::Reply ProjectJvm::run(ProjectRunInput input, std::chrono::milliseconds limit, const std::stop_token& stop) {
    input.folders = setup_.testFolders + setup_.resources;
    input.libraries = setup_.libraries;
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
    reply.leftFiles = leftFiles_ = copy_.reset();
    return reply;
}

} // namespace duel
