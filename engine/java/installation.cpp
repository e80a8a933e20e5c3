#include "engine/java/installation.h"

#include "engine/base/error.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace duel {
namespace {

/// The major version of the JDK in a folder, or 0 if there is none.
int jdkVersion(const QString& folder) {
    QFile release(folder + "/release");
    if (folder.isEmpty() || !QFileInfo(folder + "/bin/javac").isExecutable() || !release.open(QIODevice::ReadOnly))
        return 0;
    static const QRegularExpression version(R"(JAVA_VERSION="(\d+))");
    return version.match(QString::fromUtf8(release.readAll())).captured(1).toInt();
}

QString findJdk() {
    constexpr int oldest = 17;
    const QString javac = QFileInfo(QStandardPaths::findExecutable("javac")).canonicalFilePath();
    for (const QString& folder : {qEnvironmentVariable("JAVA_HOME"), javac.section('/', 0, -3)})
        if (jdkVersion(folder) >= oldest)
            return QFileInfo(folder).canonicalFilePath();
    throw EngineError(
        Tr::tr("No JDK of version %1 or later was found in JAVA_HOME or on the PATH. Install one (on Debian: "
               "sudo apt-get install default-jdk-headless), or set JAVA_HOME to its folder.")
            .arg(oldest));
}

QStringList jarsIn(const QString& name) {
    const QDir folder(shareFolder() + "/jars/" + name);
    QStringList jars;
    for (const QFileInfo& jar : folder.entryInfoList({"*.jar"}, QDir::Files | QDir::System, QDir::Name)) {
        if (!jar.exists())
            throw EngineError(
                Tr::tr("The Java library %1 is missing. Run ./play, which installs it.").arg(jar.symLinkTarget()));
        jars << jar.canonicalFilePath();
    }
    if (jars.isEmpty())
        throw EngineError(Tr::tr("The program's Java libraries are missing from %1. Run ./play, which builds them.")
                              .arg(folder.path()));
    return jars;
}

} // namespace

JavaInstallation JavaInstallation::find() {
    return {findJdk(), jarsIn("test"), jarsIn("worker")};
}

QStringList JavaInstallation::files() const {
    QStringList paths = QStringList{jdk} + testJars + workerJars;
    // A distribution's JDK links to its configuration there.
    for (const QFileInfo& folder : QDir("/etc").entryInfoList({"java*", "crypto-policies"}, QDir::Dirs))
        paths << folder.filePath();
    return paths;
}

Command JavaInstallation::workerCommand(const QString& scratch) const {
    const QStringList arguments{
        // Short bursts of ever new classes run fastest with the quick compiler and the simple collector.
        "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Xms48m", "-Xmn24m",
        QString("-Xmx%1m").arg(heapMegabytes), "-XX:MaxMetaspaceSize=192m", "-XX:MaxDirectMemorySize=64m",
        // What a test can observe must not depend on the machine, on names of locals or on what the JIT has done.
        "-ea", "-da:com.sun.tools...", "-XX:-ShowCodeDetailsInExceptionMessages", "-XX:-OmitStackTraceInFastThrow",
        "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8",
        "-Djava.awt.headless=true", "-Djava.io.tmpdir=" + scratch, "-Duser.home=" + scratch,
        // Lets Mockito work on a JDK that is newer than its Byte Buddy.
        "-Dnet.bytebuddy.experimental=true",
        // To mock java.util.Random, Mockito copies an annotation from this package.
        "--add-exports=java.base/jdk.internal.util.random=ALL-UNNAMED", "-cp", (workerJars + testJars).join(':'),
        "mutantduel.worker.Main", scratch, testJars.join(':')};
    return {jdk + "/bin/java", arguments, {"LANG=C.UTF-8", "MALLOC_ARENA_MAX=2"}, scratch};
}

} // namespace duel
