#include "engine/process/project_sandbox.h"

#include "engine/process/bubblewrap.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QStandardPaths>

namespace duel {
namespace {

/// Child gives it a session without a terminal, so --new-session is not needed, and would escape the group kill.
/// In a cgroup namespace, Java 17 may fail to read its limits, and then has no platform MBean server.
QStringList systemReadOnly() {
    return {"--unshare-user-try",
            "--unshare-ipc",
            "--unshare-pid",
            "--unshare-net",
            "--unshare-uts",
            "--die-with-parent",
            "--cap-drop",
            "ALL",
            "--ro-bind",
            "/",
            "/",
            "--proc",
            "/proc",
            "--dev",
            "/dev",
            "--tmpfs",
            "/run"};
}

/// Where the user's own tools and libraries are. Settings that hold passwords, such as Maven's, are not among them.
QStringList toolFolders() {
    QStringList folders;
    for (const char* name :
         {".m2/repository", ".gradle/caches", ".gradle/wrapper", ".ivy2/cache", ".ant/lib", ".sdkman", ".jdks", ".asdf",
          ".local/lib", ".cargo/registry", ".rustup", ".pyenv", ".nvm", ".rbenv", ".plenv", "perl5", "go/pkg"})
        folders << QDir::home().filePath(name);
    for (const char* name : {"PATH", "JAVA_HOME", "MAVEN_HOME", "ANT_HOME", "CLASSPATH", "PERL5LIB", "PYTHONPATH",
                             "VIRTUAL_ENV", "CONDA_PREFIX", "LD_LIBRARY_PATH"})
        folders << qEnvironmentVariable(name).split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const char* program : {"java", "mvn", "ant", "gradle", "perl"})
        if (const QString path = QFileInfo(QStandardPaths::findExecutable(program)).canonicalFilePath();
            path.section('/', -2, -2) == "bin" && !path.section('/', -3, -3).startsWith('.'))
            folders << path.section('/', 0, -3);
    return folders;
}

/// The repository or the build of which the project is a part.
QString enclosingProjectOf(const QString& project) {
    QString found;
    for (QDir folder(project); folder.cdUp() && !folder.isRoot();)
        if (folder.exists(".git") || folder.exists("pom.xml"))
            if (!(QDir::homePath() + '/').startsWith(folder.path() + '/'))
                found = folder.path();
    return found;
}

QStringList hiddenFolders() {
    const QString home = QDir::home().canonicalPath();
    return QStringList{"/run", projectSandboxTemp} + (home.size() > 1 ? QStringList{home} : QStringList());
}

bool isBelow(const QString& path, const QStringList& folders) {
    return std::ranges::any_of(folders, [&](const QString& each) { return (path + '/').startsWith(each + '/'); });
}

/// What is shown again within the hidden folders.
QStringList readOnlyMounts(const QString& project, QStringList readable) {
    readable << toolFolders() << enclosingProjectOf(project);
    // Both a link and its target are mounted.
    for (const QString& path : QStringList(readable))
        readable << QFileInfo(path).canonicalFilePath();
    for (QString& path : readable)
        path = QDir::cleanPath(path);
    readable.sort();
    const QStringList hidden = hiddenFolders();
    QStringList shown{project};
    for (const QString& path : std::as_const(readable))
        if (isBelow(path, hidden) && !hidden.contains(path) && !isBelow(path, shown) && QFileInfo::exists(path))
            shown << path;
    return shown.sliced(1);
}

} // namespace

std::optional<QString> projectSandboxProblem() {
    return trySandbox(systemReadOnly());
}

QStringList projectEnvironment(const QString& folder, const QString& temp) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "SSH_AUTH_SOCK", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    // With no locale at all, as in a bare container, a JVM cannot start in a folder whose name has an accent.
    if (environment.value("LANG").isEmpty())
        environment.insert("LANG", "C.UTF-8");
    environment.insert("PWD", folder);
    environment.insert("TMPDIR", temp);
    return environment.toStringList();
}

Command inProjectSandbox(const Command& command, const ProjectMounts& mounts) {
    const QString home = QDir::home().canonicalPath();
    QStringList arguments = systemReadOnly() + QStringList{"--bind", mounts.temp, projectSandboxTemp};
    if (hiddenFolders().contains(home))
        arguments << "--bind" << mounts.home << home;
    for (const QString& path : readOnlyMounts(command.folder, mounts.readable))
        arguments << "--ro-bind" << path << path;
    arguments << "--bind" << mounts.copy << command.folder;
    for (const QString& path : mounts.writable)
        arguments << "--bind" << path << path;
    arguments << "--chdir" << command.folder << "--" << command.program << command.arguments;
    return {findBubblewrap(), arguments, command.environment, "/", command.keptBytes};
}

QStringList hiddenByProjectSandbox(const QStringList& paths, const QString& project, const QStringList& readable) {
    const QStringList hidden = hiddenFolders();
    const QStringList shown = readOnlyMounts(project, readable) << project;
    QStringList found = paths;
    found.removeIf([&](const QString& each) {
        const QString path = QFileInfo(each).canonicalFilePath();
        return !isBelow(path, hidden) || isBelow(path, shown);
    });
    return found;
}

} // namespace duel
