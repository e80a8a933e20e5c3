#include "engine/analysis/java/project_jvm.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace duel {
namespace {

/// Without a sandbox, the copy is not at the project's path, and the tests must not write to the project itself.
SuiteSetup movedToCopy(SuiteSetup setup, const QString& project, const QString& copy, const QString& work) {
    const QRegularExpression path(R"((?<![\w/.-]))" + QRegularExpression::escape(project) + "(?![^/:,])");
    for (QStringList* texts : {&setup.testFolders, &setup.resources, &setup.jvmArguments, &setup.environment})
        for (QString& text : *texts)
            if (copy != project && !text.startsWith(work))
                text.replace(path, copy);
    return setup;
}

JavaInstallation installationOf(const SuiteSetup& setup) {
    JavaInstallation java = JavaInstallation::find(JdkChoice::UsersFirst);
    if (!setup.javaHome.isEmpty())
        java.jdk = setup.javaHome;
    return java;
}

QStringList jarsOfWorker(const JavaInstallation& java) {
    return java.workerJars + java.testJars.filter(QRegularExpression("/asm-[^/]*$"));
}

/// The analyser's own options, without those that contradict the project's.
QStringList jvmOptionsFor(const SuiteSetup& setup) {
    const QString given =
        (setup.jvmArguments + setup.environment).join(' ') + ' ' + qEnvironmentVariable("JAVA_TOOL_OPTIONS");
    QStringList options = commonJvmOptions();
    options.removeOne("-ea");
    if (given.contains(QRegularExpression(R"(-XX:\+Use\w+GC\b)")))
        options.removeOne("-XX:+UseSerialGC");
    else if (!given.contains(QRegularExpression("-Xm[xsn]|HeapSize")))
        options << "-Xms64m"
                << "-Xmn32m";
    // See Fields.java.
    options +=
        {"-XX:-ShrinkHeapInSteps", "-XX:MetaspaceSize=96m", "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED"};
    if (!given.contains(QRegularExpression(R"(\b(LANG|LC_ALL)=)"))) {
        const QString locale = QLocale::system().language() == QLocale::C ? "en_US" : QLocale::system().name();
        options << "-Duser.language=" + locale.section('_', 0, 0) << "-Duser.country=" + locale.section('_', 1, 1);
    }
    return options;
}

} // namespace

ProjectJvm::ProjectJvm(const AnalysisOptions& options, SuiteSetup setup, QString work, const std::stop_token& stop)
    : copy_(options, stop, setup.outputs), setup_(movedToCopy(std::move(setup), options.project, copy_.root(), work)),
      work_(std::move(work)), java_(installationOf(setup_)),
      worker_(commandFor({"-cp", jarsOfWorker(java_).join(QDir::listSeparator()), "mutantduel.Main"})) {}

Command ProjectJvm::commandFor(const QStringList& lastArguments) const {
    const QStringList words =
        startedIn(setup_.workingFolder, QStringList{java_.launcher(), "-Djava.io.tmpdir=" + copy_.temp()} +
                                            jvmOptionsFor(setup_) + setup_.jvmArguments + lastArguments);
    QStringList readable = java_.files() + setup_.testFolders + setup_.plain + setup_.resources + setup_.libraries;
    for (const QString& agent : setup_.jvmArguments.filter(QRegularExpression("^-javaagent:")))
        readable << agent.section(':', 1).section('=', 0, 0);
    Command command = copy_.command(words.first(), words.sliced(1), readable, {work_});
    // The JVM can only name files with accents in a UTF-8 locale that is installed.
    command.environment.removeIf([](const QString& each) { return each.startsWith("LC_ALL="); });
    if (setup_.environment.filter(QRegularExpression("^LANG=")).isEmpty())
        command.environment << "LC_ALL=C.UTF-8";
    command.environment << "MALLOC_ARENA_MAX=2" << setup_.environment;
    return command;
}

ProjectJvm::Reply ProjectJvm::run(ProjectRunInput input, std::chrono::milliseconds limit, const std::stop_token& stop) {
    input.classPath = {setup_.testFolders, setup_.plain, setup_.resources, setup_.libraries, setup_.javaModule};
    input.filter = setup_.filter;
    // A class may have made a file when it was loaded, and count on it.
    input.fresh |= leftFiles_;

    const bool ordinary = input.mode == ProjectRunMode::Ordinary;
    Reply reply;
    try {
        std::optional<ProjectRunOutput> output =
            ordinary ? runOrdinary(input, limit, stop) : worker_.ask(input, limit, stop);
        reply = output ? Reply{.output = std::move(*output)} : Reply{Reply::Kind::TimedOut};
    } catch (const WorkerDied&) {
        reply.kind = Reply::Kind::Died;
    }
    if (reply.output.retire && !ordinary)
        retire();
    reply.leftFiles = leftFiles_ = copy_.reset();
    return reply;
}

std::optional<ProjectRunOutput> ProjectJvm::runOrdinary(ProjectRunInput input, std::chrono::milliseconds limit,
                                                        const std::stop_token& stop) {
    constexpr std::chrono::minutes exportLimit{10};
    const QTemporaryDir target(work_ + "/ordinary-XXXXXX");
    input.target = target.path();
    input.mode = ProjectRunMode::Export;
    const std::optional<ProjectRunOutput> exported = worker_.ask(input, exportLimit, stop);
    if (!exported)
        return std::nullopt;
    const QString boot = java_.workerJars.filter("/worker-boot.jar").value(0);
    input.mode = ProjectRunMode::Ordinary;
    return Worker(commandFor(exported->javaOptions +
                             QStringList{"-Xbootclasspath/a:" + boot, "mutantduel.boot.OrdinaryMain"} +
                             jarsOfWorker(java_)))
        .ask(input, limit, stop);
}

} // namespace duel
