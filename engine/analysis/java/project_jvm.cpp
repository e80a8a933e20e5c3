#include "engine/analysis/java/project_jvm.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/jvm/installation.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

namespace duel {
namespace {

Command analyserCommand(const ScratchCopy& copy, const JavaProject& project, const ClassFolders& folders) {
    const JavaInstallation java = JavaInstallation::find(JdkChoice::UsersFirst);
    const QString locale = QLocale::system().language() == QLocale::C ? "en_US" : QLocale::system().name();
    QStringList arguments{
        // Short bursts of ever new classes run fastest with the quick compiler and the simple collector.
        "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Xms64m", "-Xmn32m",
        "-XX:-ShrinkHeapInSteps", "-XX:MetaspaceSize=96m",
        // As under Maven and Gradle, assertions are on.
        "-ea", "-da:com.sun.tools...", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true",
        "-Duser.language=" + locale.section('_', 0, 0), "-Duser.country=" + locale.section('_', 1, 1),
        "-Djava.io.tmpdir=" + copy.temp(),
        // See HeapCopy.java.
        "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED"};
    if (project.jvmArguments.join(' ').contains(QRegularExpression(R"(-XX:\+Use\w+GC)")))
        arguments.removeOne("-XX:+UseSerialGC");
    // A spy copies the fields of its object, which is often one of the JDK's.
    if (std::ranges::any_of(project.sources,
                            [](const ProjectSource& each) { return each.text.contains("org.mockito"); }))
        for (const QString package : {"io", "lang", "util"})
            arguments << "--add-opens=java.base/java." + package + "=ALL-UNNAMED";
    const QStringList own = java.workerJars + java.testJars.filter(QRegularExpression("/asm-[^/]*$"));
    arguments << project.jvmArguments << "-cp" << own.join(':') << "mutantduel.analysis.Analyser";
    const QStringList words = startedIn(project.module, QStringList{java.jdk + "/bin/java"} + arguments);
    Command command = copy.command(words.first(), words.sliced(1), java.files() + project.compilePath + project.runPath,
                                   {folders.root});
    // The JVM can only name files with accents in a UTF-8 locale that is installed.
    command.environment.removeIf([](const QString& each) { return each.startsWith("LC_ALL="); });
    command.environment << "LC_ALL=C.UTF-8"
                        << "MALLOC_ARENA_MAX=2";
    return command;
}

QJsonValue orNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace

ProjectJvm::ProjectJvm(std::unique_ptr<ScratchCopy> copy, const JavaProject& project, ClassFolders folders)
    : copy_(std::move(copy)), project_(project), folders_(std::move(folders)),
      worker_(analyserCommand(*copy_, project, folders_)) {}

std::vector<UnitProblem> ProjectJvm::compile(const std::vector<ProjectUnit>& units, const QStringList& against,
                                             const std::stop_token& stop) {
    constexpr std::chrono::minutes limit{30};
    QJsonArray sources;
    for (const ProjectUnit& unit : units)
        sources << QJsonObject{
            {"path", unit.path}, {"text", unit.text}, {"out", orNull(unit.out)}, {"tree", orNull(unit.tree)}};
    const std::optional<QJsonObject> output =
        worker_.ask("compile",
                    {{"sources", sources},
                     {"classPath", QJsonArray::fromStringList(against + project_.compilePath)},
                     {"maxDepth", maxTreeDepth}},
                    limit, stop);
    if (!output)
        throw EngineError(Tr::tr("The compiler did not finish within %n minute(s).", nullptr, limit.count()));

    std::vector<UnitProblem> problems;
    for (const auto& each : (*output)["problems"].toArray()) {
        const QJsonObject json = each.toObject();
        UnitProblem problem{json["source"].toInt(), json["position"].toInt(), json["line"].toInt(),
                            json["message"].toString()};
        if (problem.unit >= 0)
            problem.report.prepend(units.at(problem.unit).path + ':' + QString::number(problem.line) + ": ");
        problems.push_back(problem);
    }
    return problems;
}

ProjectJvm::Reply ProjectJvm::run(QJsonObject input, std::chrono::milliseconds limit, const std::stop_token& stop) {
    QStringList folders{folders_.tests(), folders_.support()};
    for (const QString& folder : project_.resources)
        folders << copy_->root() + '/' + folder;
    input["folders"] = QJsonArray::fromStringList(folders);
    input["libraries"] = QJsonArray::fromStringList(project_.runPath);
    // A class may have made a file when it was loaded, and count on it.
    if (leftFiles_)
        input["fresh"] = true;

    Reply reply;
    try {
        const std::optional<QJsonObject> output = worker_.ask("run", input, limit, stop);
        reply = output ? Reply{.output = *output} : Reply{Reply::Kind::TimedOut};
    } catch (const WorkerDied&) {
        reply.kind = Reply::Kind::Died;
    }
    if (reply.output.value("retire").toBool())
        retire();
    reply.leftFiles = leftFiles_ = copy_->reset();
    return reply;
}

} // namespace duel
