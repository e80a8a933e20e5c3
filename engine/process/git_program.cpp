#include "engine/process/git_program.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/process/system.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace duel {
namespace {

QStringList environmentForGit(bool mayDownload) {
    static const QRegularExpression namesRepository(
        "^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|QUARANTINE_PATH|SHALLOW_FILE|CONFIG)=");
    QStringList environment = QProcessEnvironment::systemEnvironment().toStringList();
    environment.removeIf([](const QString& variable) { return variable.contains(namesRepository); });
    return environment << "LC_ALL=C"
                       << "GIT_TERMINAL_PROMPT=0"
                       << QString("GIT_ALLOW_PROTOCOL=") + (mayDownload ? "file:git:http:https:ssh" : "none");
}

QString endOfGitErrors(const QString& path) {
    constexpr qint64 kept = 2000;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - kept))
               ? QString::fromUtf8(file.read(kept))
               : QString();
}

} // namespace

GitProgram::Result GitProgram::run(const QStringList& arguments, const QByteArray& input) const {
    const QString git = QStandardPaths::findExecutable("git");
    if (git.isEmpty())
        throw InputError(Tr::tr("This needs the program git, which is not installed."));
    const QString in = scratch + "/git-input";
    const QString out = scratch + "/git-output";
    const QString errors = scratch + "/git-errors";
    replaceFile(in, input);
    replaceFile(errors, {});
    Command command{
        systemShell,
        shellArguments("exec \"$0\" \"$@\" <" + shellWord(in) + " >" + shellWord(out) + " 2>" + shellWord(errors)),
        environmentForGit(mayDownload), folder};
    command.arguments << git << options;
    std::map<QString, QString> all = settings;
    all.insert({{"core.hooksPath", QProcess::nullDevice()},
                {"core.fsmonitor", "false"},
                {"gc.auto", "0"},
                {"maintenance.auto", "false"}});
    for (const auto& [key, value] : all) {
        const QString variable = "DUEL_GIT_SETTING_" + QString::number(command.arguments.size());
        command.environment << variable + '=' + value;
        command.arguments << "--config-env=" + key + '=' + variable;
    }
    command.arguments << arguments;

    const Child child(command);
    std::optional<int> status;
    while (!(status = child.wait(std::chrono::steady_clock::now() + std::chrono::milliseconds(50), stop)))
        if (watch)
            watch(endOfGitErrors(errors));
    static const QRegularExpression progress(R"(^.*(\d+% \(\d+/\d+\)|objects: \d+|Total \d+ ).*\n?)",
                                             QRegularExpression::MultilineOption);
    return {status == 0, contentsOfFile(out), endOfGitErrors(errors).remove(progress).trimmed()};
}

} // namespace duel
