#include "tests/app/program.h"

#include "engine/base/paths.h"
#include "engine/process/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

#include <stdexcept>

namespace duel::test {
namespace {

constexpr int patience = 120'000;

int statusOf(QProcess& process) {
    process.closeWriteChannel();
    process.waitForFinished(patience);
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return exited ? process.exitCode() : -1;
}

} // namespace

QJsonObject Finished::json(int line) const {
    return QJsonDocument::fromJson(out.section('\n', line, line).toUtf8()).object();
}

QJsonObject PlayProcess::send(const QJsonObject& move) {
    process_->write(QJsonDocument(move).toJson(QJsonDocument::Compact) + '\n');
    return answer();
}

QJsonObject PlayProcess::answer() {
    while (!process_->canReadLine())
        if (!process_->waitForReadyRead(patience))
            throw std::runtime_error("No answer: " + process_->readAllStandardError().toStdString());
    return QJsonDocument::fromJson(process_->readLine()).object();
}

int PlayProcess::quit() {
    return statusOf(*process_);
}

Program::Program() : folder_(QDir::temp().filePath("duel tëst XXXXXX")) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"})
        environment.remove(name);
    environment.insert("XDG_DATA_HOME", path("user data"));
    environment.insert("LC_ALL", "C.UTF-8");
}

void Program::forbidNamespaces() {
    wrapper =
        QString("bwrap --dev-bind / / --die-with-parent --unshare-user --disable-userns --uid 1000 --cap-drop ALL")
            .split(' ');
}

void Program::hideJdks() {
    wrapper = {QStandardPaths::findExecutable("bwrap"), "--dev-bind", "/", "/"};
    for (const QString& folder : {QString(systemJdksFolder), libraryFolder()})
        if (QFileInfo::exists(folder))
            wrapper << "--tmpfs" << folder;
    environment.insert("PATH", "");
    environment.remove("JAVA_HOME");
}

QString Program::write(const QString& name, const QByteArray& contents) const {
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QFile::WriteOnly) || file.write(contents) < 0)
        throw std::runtime_error("Cannot write " + name.toStdString());
    return name;
}

std::unique_ptr<QProcess> Program::start(const QStringList& arguments) const {
    const QStringList command =
        wrapper + QStringList{QCoreApplication::applicationDirPath() + "/mutant-duel"} + arguments;
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(folder_.path());
    process->start(command.first(), command.sliced(1));
    if (!process->waitForStarted())
        throw std::runtime_error("Cannot start " + command.first().toStdString());
    return process;
}

Finished Program::run(const QStringList& arguments, const QByteArray& input) const {
    const auto process = start(arguments);
    process->write(input);
    return {statusOf(*process), process->readAllStandardOutput(), process->readAllStandardError()};
}

QString Program::newGame(const QStringList& options) const {
    const QString file = write("my söurces/Scale.java", scaleClass().toUtf8());
    const Finished made = run(QStringList{"game", "new", "--json", "--class", file} + options);
    if (made.status != 0)
        throw std::runtime_error("No new game: " + made.err.toStdString());
    return fields(made.json(), "game");
}

QString scaleClass(const QString& twice, const QString& next) {
    return QString("public class Scale {\n"
                   "    static int twice(int x) { return %1; }\n"
                   "    static int next(int x) { return %2; }\n"
                   "}\n")
        .arg(twice, next);
}

QString scaleTest(const QString& body) {
    return "import static org.junit.jupiter.api.Assertions.*;\n"
           "class ScaleTest {\n"
           "    @org.junit.jupiter.api.Test void test() {\n" +
           body + "\n}\n}\n";
}

QJsonObject attack(const QString& source) {
    return {{"move", "attack"}, {"source", source}};
}

QJsonObject defend(const QString& body) {
    return plain("defend", 0, body);
}

QJsonObject plain(const char* kind, int mutant, const QString& body) {
    QJsonObject move{{"move", kind}};
    if (mutant != 0)
        move["mutant"] = mutant;
    if (!body.isEmpty())
        move["source"] = scaleTest(body);
    return move;
}

QString fields(const QJsonObject& object, const QString& keys) {
    QStringList values;
    for (const QString& key : keys.split(' ')) {
        const QString array = QJsonDocument(QJsonArray{object[key]}).toJson(QJsonDocument::Compact);
        values << (object[key].isString() ? object[key].toString() : array.sliced(1).chopped(1));
    }
    return values.join(' ');
}

QString scoreOf(const QJsonObject& answer) {
    return answer["accepted"].toBool() ? fields(answer["score"].toObject(), "attacker defender").replace(' ', ':')
                                       : fields(answer, "reason message");
}

} // namespace duel::test
