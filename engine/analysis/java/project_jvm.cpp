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
QStringList jvmOptionsFor(const SuiteSetup& setup, JvmSize size) {
    const QString given =
        (setup.jvmArguments + setup.environment).join(' ') + ' ' + qEnvironmentVariable("JAVA_TOOL_OPTIONS");
    QStringList options = commonJvmOptions();
    options.removeOne("-ea");
    if (size == JvmSize::Large)
        options.removeOne("-XX:TieredStopAtLevel=1");
    else
        options << "-XX:ErgoHeapSizeLimit=1g";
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
      work_(std::move(work)), java_(installationOf(setup_)), quick_(workerCommand(JvmSize::Quick)),
      large_(workerCommand(JvmSize::Large)) {}

void ProjectJvm::retire() {
    quick_.retire();
    large_.retire();
}

Command ProjectJvm::workerCommand(JvmSize size) const {
    return commandFor(size, {"-cp", jarsOfWorker(java_).join(QDir::listSeparator()), "mutantduel.Main"});
}

Command ProjectJvm::commandFor(JvmSize size, const QStringList& lastArguments) const {
    const QStringList words =
        startedIn(setup_.workingFolder, QStringList{java_.launcher(), "-Djava.io.tmpdir=" + copy_.temp()} +
                                            jvmOptionsFor(setup_, size) + setup_.jvmArguments + lastArguments);
    const QStringList readable = java_.files() + setup_.testFolders + setup_.plain + setup_.resources +
                                 setup_.libraries + agentsAmong(setup_.jvmArguments);
    Command command = copy_.command(words.first(), words.sliced(1), readable, {work_});
    // The JVM can only name files with accents in a UTF-8 locale that is installed.
    command.environment.removeIf([](const QString& each) { return each.startsWith("LC_ALL="); });
    if (setup_.environment.filter(QRegularExpression("^LANG=")).isEmpty())
        command.environment << "LC_ALL=C.UTF-8";
    command.environment << "MALLOC_ARENA_MAX=2" << setup_.environment;
    return command;
}

ProjectJvm::Reply ProjectJvm::run(ProjectRunInput input, JvmSize size, std::chrono::milliseconds limit,
                                  const std::stop_token& stop) {
    input.classPath = {setup_.testFolders, setup_.plain, setup_.resources, setup_.libraries, setup_.javaModule};
    input.filter = setup_.filter;
    Reply reply = setup_.forksEachClass && !input.batches.empty() ? runByClass(input, size, limit, stop)
                                                                  : runInOneJvm(input, size, limit, stop);
    reply.leftFiles = copy_.reset();
    if (reply.leftFiles)
        unawareOfReset_ = {JvmSize::Quick, JvmSize::Large};
    return reply;
}

/// Each request finds the state of a new JVM.
ProjectJvm::Reply ProjectJvm::runByClass(const ProjectRunInput& input, JvmSize size, std::chrono::milliseconds limit,
                                         const std::stop_token& stop) {
    Reply whole;
    ProjectRunOutput& all = whole.output;
    ProjectRunInput part = input;
    for (auto first = input.batches.begin(); first != input.batches.end(); first += std::ssize(part.batches)) {
        part.batches = {first, std::find_if(first, input.batches.end(),
                                            [&](const TestBatch& each) { return each.type != first->type; })};
        Reply reply = runInOneJvm(part, size, limit, stop);
        if (reply.kind != Reply::Kind::Answered)
            return reply;
        for (TestRecord& record : reply.output.records)
            record.batch += record.batch < 0 ? 0 : static_cast<int>(first - input.batches.begin());
        const auto append = [&](auto field) { std::ranges::move(reply.output.*field, std::back_inserter(all.*field)); };
        append(&ProjectRunOutput::records);
        append(&ProjectRunOutput::initialisers);
        append(&ProjectRunOutput::methods);
        append(&ProjectRunOutput::coveredLines);
        all.lines = std::move(reply.output.lines);
        all.processorTime += reply.output.processorTime;
        all.dropsClasses |= reply.output.dropsClasses;
        all.retire |= reply.output.retire;
        all.untracked |= reply.output.untracked;
        if (!all.records.empty() &&
            (input.survey ? all.records.back().stop.has_value() : all.records.back().failure.has_value()))
            break;
    }
    return whole;
}

ProjectJvm::Reply ProjectJvm::runInOneJvm(ProjectRunInput input, JvmSize size, std::chrono::milliseconds limit,
                                          const std::stop_token& stop) {
    Worker& worker = size == JvmSize::Quick ? quick_ : large_;
    input.filesWereReset = input.mode == ProjectRunMode::Reused && unawareOfReset_.erase(size) > 0;
    try {
        std::optional<ProjectRunOutput> output = input.mode == ProjectRunMode::Ordinary
                                                     ? runOrdinary(input, size, limit, stop)
                                                     : worker.ask(input, limit, stop);
        if (output && output->retire)
            worker.retire();
        return output ? Reply{.output = std::move(*output)} : Reply{Reply::Kind::TimedOut};
    } catch (const WorkerDied&) {
        return {Reply::Kind::Died};
    }
}

std::optional<ProjectRunOutput> ProjectJvm::runOrdinary(ProjectRunInput input, JvmSize size,
                                                        std::chrono::milliseconds limit, const std::stop_token& stop) {
    constexpr std::chrono::minutes exportLimit{10};
    const QTemporaryDir target(work_ + "/ordinary-XXXXXX");
    input.target = target.path();
    input.mode = ProjectRunMode::Export;
    const std::optional<ProjectRunOutput> exported = quick_.ask(input, exportLimit, stop);
    if (!exported)
        return std::nullopt;
    const QString boot = java_.workerJars.filter("/worker-boot.jar").value(0);
    input.mode = ProjectRunMode::Ordinary;
    return Worker(commandFor(size, exported->javaOptions +
                                       QStringList{"-Xbootclasspath/a:" + boot, "mutantduel.boot.OrdinaryMain"} +
                                       jarsOfWorker(java_)))
        .ask(input, limit, stop);
}

} // namespace duel
