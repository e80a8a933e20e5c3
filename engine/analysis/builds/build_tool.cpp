#include "engine/analysis/builds/build_tool.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/jvm/installation.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace duel {
namespace {

QString textIfAny(const QString& file) {
    return QFileInfo(file).isFile() ? decodeText(contentsOfFile(file)).text : QString();
}

/// A project's code runs in the sandbox, and could print what it reads there into a report.
bool isSecret(QStringView name) {
    static const QRegularExpression pattern("pass|secret|token|key|credential|httpHeaders",
                                            QRegularExpression::CaseInsensitiveOption);
    return name.toString().contains(pattern);
}

/// Uses the version that a wrapper has downloaded. The wrapper itself would need to write to the user's home.
void chooseProgram(BuildTool& tool, const QString& program, const QString& script, const QString& properties,
                   const QString& home) {
    static const QRegularExpression address(R"(^\s*distributionUrl.*/([^/]+?)(-bin|-all)?\.(zip|tar\.gz)\s*$)",
                                            QRegularExpression::MultilineOption);
    const QString version = address.match(textIfAny(properties)).captured(1);
    const QDir all(home + "/wrapper/dists");
    for (const QString& name :
         version.isEmpty() ? QStringList() : all.entryList({version, version + "-bin", version + "-all"}))
        for (QDirIterator found(all.filePath(name), {program}, QDir::Files | QDir::Executable,
                                QDirIterator::Subdirectories);
             found.hasNext();)
            if (found.nextFileInfo().dir().dirName() == "bin")
                tool.program = found.filePath();
    if (tool.program.isEmpty()) {
        tool.program = QStandardPaths::findExecutable(program);
        tool.missingWrapper =
            !version.isEmpty() && QFileInfo::exists(script) ? QFileInfo(script).fileName() : QString();
    }
    tool.jdk = findJdk(JdkChoice::UsersFirst);
    tool.readable << all.path() << tool.jdk;
}

/// Copies Maven's settings without their secrets, and returns the local repository that they name.
QString copySettings(const QString& from, const QString& to) {
    QXmlStreamReader xml(QFileInfo::exists(from) ? contentsOfFile(from) : "<settings/>");
    QByteArray copy;
    QXmlStreamWriter writer(&copy);
    QString repository;
    QStringList open;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::Invalid) {
        if (xml.isStartElement())
            open << xml.name().toString();
        else if (xml.isEndElement())
            open.removeLast();
        else if (xml.isCharacters() && open == QStringList{"settings", "localRepository"})
            repository += xml.text().trimmed();
        static const QRegularExpression login("://[^/@]*@");
        if (xml.isCharacters())
            writer.writeCharacters(std::ranges::any_of(open, isSecret) ? QString()
                                                                       : xml.text().toString().replace(login, "://"));
        else if (xml.isStartElement() || xml.isEndElement())
            writer.writeCurrentToken(xml);
    }
    if (xml.hasError())
        throw InputError(from + ": " + Tr::tr("Line %1: %2").arg(QString::number(xml.lineNumber()), xml.errorString()));
    replaceFile(to, copy);
    return repository.replace("${user.home}", QDir::homePath());
}

BuildTool mavenOf(const QDir& project, const QString& work) {
    static const QRegularExpression named(R"(-Dmaven\.repo\.local=(\S+))");
    const QString home = QDir::home().filePath(".m2");
    BuildTool tool{.name = "Maven",
                   .work = work,
                   .describing = {"-B", "-q", "-Dstyle.color=never",
                                  "-Dmaven.ext.class.path=" + findJars("maven").front(), "test"},
                   .testing = {"-B", "-Dstyle.color=never", "-Dmaven.test.failure.ignore=false", "test"},
                   .settings = {home + "/settings.xml", home + "/toolchains.xml"},
                   .readable = findJars("maven") + QStringList{work, home + "/toolchains.xml"}};
    chooseProgram(tool, "mvn", project.filePath("mvnw"), project.filePath(".mvn/wrapper/maven-wrapper.properties"),
                  qEnvironmentVariable("MAVEN_USER_HOME", home));
    const QString options = qEnvironmentVariable("MAVEN_ARGS") + ' ' +
                            textIfAny(project.filePath(".mvn/maven.config")) + ' ' + qEnvironmentVariable("MAVEN_OPTS");
    tool.readable << copySettings(tool.settings[0], work + "/settings.xml") << named.match(options).captured(1);
    // An artifact will do whichever mirror it came from.
    tool.offline = {"-o", "-Daether.enhancedLocalRepository.trackingFilename=none"};
    if (!options.contains(QRegularExpression(R"((^|\s)(-s|--settings))")))
        tool.offline << "-s" << work + "/settings.xml";
    // The quick compiler's frames are larger, and javac recurses as deep as a chain of calls is long.
    tool.environment = {"MAVEN_OPTS=-XX:TieredStopAtLevel=1 -Xss16m " + qEnvironmentVariable("MAVEN_OPTS")};
    // Debian's packages install their jars into a repository of their own.
    for (const QString& each :
         QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "maven-repo", QStandardPaths::LocateDirectory))
        tool.repositories.push_back({"-Dmaven.repo.local=" + each});
    return tool;
}

BuildTool gradleOf(const QDir& project, const QString& work, const QString& temp) {
    static const QRegularExpression property(R"(^\s*([^#!\s=:]+)\s*[=:]\s*(.*)$)", QRegularExpression::MultilineOption);
    const QDir home(qEnvironmentVariable("GRADLE_USER_HOME", QDir::home().filePath(".gradle")));
    const QStringList usual{"--no-daemon", "--console=plain", "--no-configuration-cache", "--no-watch-fs"};
    replaceFile(work + "/describe.gradle", contentsOfFile(":/builds/describe.gradle"));
    // Gradle writes to its home, so it gets an empty one, and reads the user's downloads as a second cache.
    BuildTool tool{
        .name = "Gradle",
        .work = work,
        .describing = usual + QStringList{"-q", "-I", work + "/describe.gradle", "mutantDuelDescribe"},
        .testing = usual + QStringList{"test"},
        .settings = {home.filePath("gradle.properties")},
        .offline = {"--offline"},
        .environment = {"GRADLE_USER_HOME=" + temp + "/gradle-home", "GRADLE_RO_DEP_CACHE=" + home.filePath("caches")},
        .readable = {work, home.filePath("caches"), home.filePath("jdks")}};
    chooseProgram(tool, "gradle", project.filePath("gradlew"),
                  project.filePath("gradle/wrapper/gradle-wrapper.properties"), home.path());
    for (const QFileInfo& script :
         home.entryInfoList({"init.gradle*"}) + QDir(home.filePath("init.d")).entryInfoList({"*.gradle*"})) {
        tool.settings << script.filePath();
        tool.readable << script.filePath();
        tool.offline << "-I" << script.filePath();
    }
    QStringList jdks;
    for (const QFileInfo& jdk : QDir(home.filePath("jdks")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        jdks << jdk.filePath();
    if (!jdks.isEmpty())
        tool.offline << "-Porg.gradle.java.installations.paths=" + jdks.join(',');
    for (const QRegularExpressionMatch& each : property.globalMatch(textIfAny(tool.settings[0]))) {
        const QString pair =
            each.captured(1) + '=' + (isSecret(each.capturedView(1)) ? QString() : each.captured(2).trimmed());
        tool.offline << (pair.startsWith("systemProp.") ? "-D" + pair.section('.', 1) : "-P" + pair);
        if (pair.startsWith("org.gradle.java."))
            tool.offline << "-D" + pair;
    }
    return tool;
}

bool hasGradleSettings(const QDir& folder) {
    return folder.exists("settings.gradle") || folder.exists("settings.gradle.kts");
}

} // namespace

std::optional<BuildTool> findBuildTool(const QString& project, const QString& work, const QString& temp) {
    const QDir folder(project);
    if (folder.exists("pom.xml"))
        return mavenOf(folder, work);
    bool isPart = false;
    for (QDir above = folder; above.cdUp();)
        isPart |= hasGradleSettings(above);
    if (hasGradleSettings(folder) || (!isPart && (folder.exists("build.gradle") || folder.exists("build.gradle.kts"))))
        return gradleOf(folder, work, temp);
    return std::nullopt;
}

} // namespace duel
