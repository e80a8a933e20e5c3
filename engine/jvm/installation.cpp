#include "engine/jvm/installation.h"

#include "engine/base/error.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/java/limits.h"
#include "engine/process/system.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace duel {
namespace {

/// Empty if the JDK has no such program.
QString toolOf(const QString& jdk, const QString& name) {
    return QStandardPaths::findExecutable(name, {jdk + "/bin"});
}

/// The newest of the given JDK and the installed ones. JDKs that the program supports come before all others.
QString newestJdk(const QString& first) {
    QStringList folders{first};
    for (const QString& home : {QString(systemJdksFolder), libraryFolder() + "/jvm"})
        for (const QFileInfo& each : QDir(home).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
            folders << each.filePath();
    return std::ranges::max(folders, {}, [](const QString& folder) {
        const int version = jdkVersion(folder);
        return std::pair(version >= oldestJava && version <= newestJava, version);
    });
}

} // namespace

int jdkVersion(const QString& folder) {
    QFile release(folder + "/release");
    if (folder.isEmpty() || toolOf(folder, "javac").isEmpty() || !release.open(QIODevice::ReadOnly))
        return 0;
    static const QRegularExpression version(R"(JAVA_VERSION="(\d+))");
    return version.match(QString::fromUtf8(release.readAll())).captured(1).toInt();
}

QString findJdk(JdkChoice choice) {
    const QString own = libraryFolder() + "/jdk";
    const QString chosen = qEnvironmentVariable("JAVA_HOME");
    const QString onPath = QFileInfo(QStandardPaths::findExecutable("javac")).canonicalFilePath().section('/', 0, -3);
    const QStringList folders = choice == JdkChoice::OwnFirst ? QStringList{own, chosen, newestJdk(onPath)}
                                                              : QStringList{chosen, onPath, own, newestJdk(onPath)};
    QString tooOld;
    for (const QString& folder : folders) {
        const int version = jdkVersion(folder);
        if (version >= oldestJava)
            return QFileInfo(folder).canonicalFilePath();
        if (version > 0)
            tooOld = ' ' + Tr::tr("The one in %1 is too old.").arg(folder);
    }
    throw EngineError(
        Tr::tr("No JDK of version %1 or later was found in JAVA_HOME or on the PATH. Install one (on Debian: "
               "sudo apt-get install default-jdk-headless), or set JAVA_HOME to its folder.")
            .arg(oldestJava) +
        tooOld);
}

QStringList findJars(const QString& kind) {
    const QDir folder(shareFolder() + "/jars/" + kind);
    QStringList jars;
    for (const QFileInfo& jar : folder.entryInfoList({"*.jar"}, QDir::Files, QDir::Name))
        jars << jar.canonicalFilePath();
    if (jars.isEmpty() || (kind == "worker" && !folder.exists("worker.jar")))
        throw EngineError(Tr::tr("The program's Java libraries are missing from %1. Install the program again. In a "
                                 "clone of the source, run ./play.")
                              .arg(folder.path()));
    return jars;
}

QStringList commonJvmOptions() {
    return {// Short bursts of ever new classes run fastest with the quick compiler and the simple collector.
            "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto",
            // Assertions are on, as under Maven and Gradle. Stack traces must not depend on what the JIT has done.
            "-ea", "-da:com.sun.tools...", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true"};
}

QStringList jvmOptionsForSpies() {
    return {"--add-opens=java.base/java.io=ALL-UNNAMED", "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--add-opens=java.base/java.util=ALL-UNNAMED"};
}

JavaInstallation JavaInstallation::find(JdkChoice choice) {
    return {findJdk(choice), findJars("test"), findJars("worker")};
}

QString JavaInstallation::launcher() const {
    return toolOf(jdk, "java");
}

QStringList JavaInstallation::files() const {
    // A JDK that came with the program needs the shared libraries beside it.
    const QString own = libraryFolder();
    return QStringList{jdk.startsWith(own + '/') ? own : jdk} + testJars + workerJars + libraries;
}

Command JavaInstallation::workerCommand(const QString& scratch) const {
    const QString home = QFileInfo(workerJars.front()).path();
    const QStringList arguments{"-Xms48m", "-Xmn24m", QString("-Xmx%1m").arg(heapMegabytes),
                                "-XX:MaxMetaspaceSize=192m", "-XX:MaxDirectMemorySize=64m",
                                // What a test can observe must not depend on the machine or on the names of locals.
                                "-XX:-ShowCodeDetailsInExceptionMessages", "-Duser.language=en", "-Duser.country=US",
                                "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8", "-Djava.io.tmpdir=" + scratch,
                                "-Duser.home=" + scratch,
                                // A security manager would outlive the run that installs it.
                                "-Djava.security.manager=disallow",
                                // See Agent.java and LibraryFiles.java.
                                "-javaagent:" + home + "/worker.jar", "-Xbootclasspath/a:" + home + "/worker-boot.jar",
                                "--add-exports=jdk.compiler/com.sun.tools.javac.platform=ALL-UNNAMED",
                                // To mock java.util.Random, Mockito copies an annotation from this package.
                                "--add-exports=java.base/jdk.internal.util.random=ALL-UNNAMED", "-cp",
                                (workerJars + testJars + libraries).join(QDir::listSeparator()), "mutantduel.Main"};
    return {launcher(),
            commonJvmOptions() + jvmOptionsForSpies() + arguments + testJars +
                (libraries.isEmpty() ? QStringList() : QStringList{"--"} + libraries),
            {"LANG=C.UTF-8", "MALLOC_ARENA_MAX=2"},
            scratch};
}

} // namespace duel
