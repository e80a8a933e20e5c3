#include "engine/analysis/builds/ask_build.h"

#include "engine/analysis/analysis.h"
#include "engine/analysis/project_files.h"
#include "engine/base/files.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/process/project_sandbox.h"
#include "engine/process/system.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace duel {
namespace {

/// Changes with anything that a build could read, except for what Java types hold besides other types.
QString fingerprintOf(const AnalysisOptions& options, const BuildTool& tool) {
    static const QRegularExpression declared(R"(\b(?:package|class|interface|enum|record)\s+[\w.$]+)");
    static const QRegularExpression readByBuild("(^|/)(buildSrc|build-logic|resources|[^/]*templates)/");
    QStringList parts{stampOfFile(QCoreApplication::applicationFilePath()), tool.jdk};
    for (const char* name : {"MAVEN_OPTS", "MAVEN_ARGS", "GRADLE_OPTS", "GRADLE_USER_HOME", "CI"})
        parts << qEnvironmentVariable(name);
    for (const QString& file : tool.settings)
        parts << stampOfFile(file);
    for (QDir above(options.project); above.cdUp() && above.exists("pom.xml");)
        parts << stampOfFile(above.filePath("pom.xml"));
    for (const QString& path : ownFilesOf(options)) {
        const QFileInfo file(options.project + '/' + path);
        const bool isCode = path.endsWith(".java") && file.isFile() && !path.endsWith("module-info.java") &&
                            !path.contains(readByBuild);
        parts << (isCode ? path : stampOfFile(file.filePath()));
        if (isCode)
            for (const QRegularExpressionMatch& type :
                 declared.globalMatch(QString::fromLatin1(contentsOfFile(file.filePath()))))
                parts << type.captured();
    }
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

/// Copies a file or a folder. The build may have left links to what the sandbox hid from it, so none is followed.
void copyOutput(const QDir& from, const QDir& to, const QString& path, bool withClasses) {
    const QFileInfo source(from.filePath(path));
    if (source.canonicalFilePath() != QDir::cleanPath(from.canonicalPath() + '/' + path))
        return;
    if (source.isDir()) {
        to.mkpath(path);
        for (const QString& name : allEntriesOf(source.filePath()))
            copyOutput(from, to, path + '/' + name, withClasses);
    } else if (source.isFile() && (withClasses || !path.endsWith(".class") || path.endsWith("/module-info.class"))) {
        to.mkpath(QFileInfo(path).path());
        if (!to.exists(path) && !QFile::copy(source.filePath(), to.filePath(path)))
            throw EngineError(
                Tr::tr("%1 could not be copied to %2: %3").arg(source.filePath(), to.path(), qt_error_string()));
    }
}

/// The JDKs too.
QStringList librariesOf(const BuildAnswer& answer) {
    QStringList all;
    for (const BuildSources& sources : answer.sources)
        all << sources.classPath << sources.processorPath << sources.jdk;
    for (const BuildSuite& suite : answer.suites)
        all << suite.classPath << suite.jdk;
    return all;
}

class BuildAsker {
public:
    BuildAsker(AnalysisRun& run, ScratchCopy& copy, BuildTool& tool, QString home)
        : run_(run), copy_(copy), tool_(tool), home_(std::move(home)) {}

    BuildAnswer ask(const QString& outputs) {
        const BuildAnswer answer = run_.options().fetch ? askWithNetwork() : askOffline();
        keepOutputs(answer, outputs);
        copy_.reset();
        return answer;
    }

private:
    /// Returns the output of a failure.
    std::optional<QString> failureOf(Command command) {
        constexpr std::chrono::minutes limit{30};
        constexpr int shownLines = 30;
        QFile::remove(answerFile_);
        command.environment << "MUTANT_DUEL_ANSWER=" + answerFile_ << "JAVA_HOME=" + tool_.jdk << "LC_ALL=C.UTF-8";
        Child child(command);
        if (child.wait(std::chrono::steady_clock::now() + limit, run_.stop()) == 0)
            return std::nullopt;
        // What follows is the tool's advice on its own options.
        static const QRegularExpression advice(R"(-> \[Help 1\]|\* Try:)");
        static const QRegularExpression colour(R"(\e\[[\d;]*m)");
        static const QRegularExpression warningOfJvm("(?m)^WARNING: .*\n");
        return child.finish()
            .remove(colour)
            .remove(warningOfJvm)
            .section(advice, 0, 0)
            .trimmed()
            .section('\n', -shownLines);
    }

    InputError buildError(const QString& output) const {
        return InputError(
            Tr::tr("%1 cannot build the unchanged project.").arg(tool_.name) + '\n' + output +
            (output.contains(".java:")
                 ? QString()
                 : '\n' + Tr::tr("To analyse the project without its build, name its libraries with --classpath.")));
    }

    BuildAnswer askOffline() {
        static const QRegularExpression lacking(
            R"(offline mode|No cached (version|resource)|Plugin \[id.*was not found)");
        run_.stage(Tr::tr("Asking %1 how it builds and tests the project").arg(tool_.name));
        QStringList missing;
        if (!tool_.missingWrapper.isEmpty())
            missing << Tr::tr("%1 has not downloaded its version of %2.").arg(tool_.missingWrapper, tool_.name);
        for (const QStringList& repository :
             tool_.program.isEmpty() ? std::vector<QStringList>() : tool_.repositories) {
            copy_.reset();
            Command command = copy_.command(tool_.program, tool_.offline + repository + tool_.describing,
                                            tool_.readable, {folder_.path(), home_});
            command.environment << tool_.environment << "GRADLE_USER_HOME=" + home_;
            const std::optional<QString> failure = failureOf(command);
            if (!failure)
                return checked(readAnswer(copy_.root(), repository));
            if (!failure->contains(lacking) && (missing.isEmpty() || failure->contains(".java:")))
                throw buildError(*failure);
            if (repository.isEmpty())
                missing << *failure;
        }
        missing.prepend(
            Tr::tr(
                "%1 has not yet downloaded all that the project needs. Run its tests once, or let it download now with --fetch.")
                .arg(tool_.name));
        throw MissingDependencies(missing.join('\n'));
    }

    /// The project can write any answer, and what it names is read, and shown to its tests.
    BuildAnswer checked(const BuildAnswer& answer) const {
        QStringList paths = librariesOf(answer);
        for (const BuildSources& sources : answer.sources)
            paths << sources.files;
        for (const BuildSuite& suite : answer.suites)
            paths << agentsAmong(suite.jvmArguments);
        const QString& project = run_.options().project;
        for (QString& path : paths)
            path = QDir(project).filePath(path);
        const QStringList hidden = hiddenByProjectSandbox(paths, project, tool_.readable + QStringList{home_});
        if (copy_.root() == project && !hidden.isEmpty())
            throw buildError(Tr::tr("It names %1, which the sandbox hides.").arg(hidden.front()));
        return answer;
    }

    BuildAnswer askWithNetwork() {
        run_.stage(Tr::tr("Asking %1, which may download what the project needs").arg(tool_.name));
        const bool wraps = !tool_.missingWrapper.isEmpty();
        const QStringList arguments =
            (wraps ? QStringList{"./" + tool_.missingWrapper} : QStringList()) + tool_.describing;
        if (const auto failure = failureOf(copy_.commandWithoutSandbox(wraps ? systemShell : tool_.program, arguments)))
            throw buildError(*failure);
        tool_ = findBuildTool(run_.options().project, tool_.work, copy_.temp()).value();
        return readAnswer(QDir(copy_.folder()).canonicalPath(), {});
    }

    /// `root` is where the build saw the project.
    BuildAnswer readAnswer(const QString& root, const QStringList& arguments) const {
        BuildAnswer answer{.arguments = arguments};
        const QFileInfo file(answerFile_);
        QString text = file.isFile() && !file.isSymLink() ? QString::fromUtf8(contentsOfFile(answerFile_)) : QString();
        for (const QString& line : text.replace(root, run_.options().project).split('\n', Qt::SkipEmptyParts)) {
            const auto part =
                fromJson<std::variant<BuildSources, BuildSuite>>(QJsonDocument::fromJson(line.toUtf8()).array());
            if (const auto* sources = std::get_if<BuildSources>(&part))
                answer.sources.push_back(*sources);
            else
                answer.suites.push_back(std::get<BuildSuite>(part));
        }
        return answer;
    }

    void keepOutputs(const BuildAnswer& answer, const QString& outputs) const {
        const QDir project(run_.options().project);
        const QStringList own = ownFilesOf(run_.options());
        QSet<QString> kept(own.begin(), own.end());
        // The analysis compiles the Java itself, but needs the classes of other languages.
        const bool isAllJava = otherLanguagesAmong(own).isEmpty();
        const auto keep = [&](const QStringList& paths, bool withClasses) {
            for (const QString& each : paths)
                if (const QString path = project.relativeFilePath(each); !each.isEmpty() && !path.startsWith("..") &&
                                                                         !kept.contains(path) && !path.isEmpty() &&
                                                                         path != ".") {
                    kept.insert(path);
                    copyOutput(copy_.folder(), outputs, path, withClasses);
                }
        };
        for (const BuildSources& sources : answer.sources)
            keep(sources.files + QStringList{sources.classes, sources.resources}, !isAllJava);
        for (const BuildSources& sources : answer.sources)
            keep(sources.classPath + sources.processorPath, true);
        for (const BuildSuite& suite : answer.suites)
            keep(suite.classPath, true);
    }

    AnalysisRun& run_;
    ScratchCopy& copy_;
    BuildTool& tool_;
    QString home_; ///< Gradle keeps its compiled build scripts there, which saves most of its time.
    ScratchFolder folder_;
    QString answerFile_ = QDir(folder_.path()).canonicalPath() + "/answer";
};

bool hasAllLibraries(const BuildAnswer& answer, const QString& project) {
    return std::ranges::all_of(librariesOf(answer), [&](const QString& path) {
        return path.startsWith(project + '/') || QFileInfo::exists(path);
    });
}

} // namespace

QStringList otherLanguagesAmong(const QStringList& files) {
    static const QRegularExpression other(
        R"(^(?!(buildSrc|build-logic)/|.*/resources/|src/it/)(.*/)?src/.*\.(kt|groovy|scala|aj)$)");
    return files.filter(other);
}

BuildAnswer askBuild(AnalysisRun& run, ScratchCopy& copy, BuildTool& tool, const QString& outputs) {
    const QString& project = run.options().project;
    const QDir kept = keptFolderOf(project);
    if (!kept.mkpath("home"))
        throw EngineError(Tr::tr("%1 could not be written: %2").arg(kept.path(), qt_error_string()));
    // The shards of one project may start at once.
    QLockFile lock(kept.filePath("lock"));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(100) && lock.error() == QLockFile::LockFailedError)
        throwIfStopped(run.stop());
    const QString fingerprint = fingerprintOf(run.options(), tool);
    const auto fileFor = [&] {
        return kept.filePath(fingerprint + '-' +
                             QString::number(qHash(QFileInfo(tool.program).canonicalFilePath(), 0)) + ".json");
    };
    if (const QString file = fileFor(); QFileInfo::exists(file)) {
        const auto answer = fromJson<BuildAnswer>(QJsonDocument::fromJson(contentsOfFile(file)).object());
        if (hasAllLibraries(answer, project)) {
            copyOutput(kept.filePath("outputs"), outputs, ".", true);
            return answer;
        }
    }
    const BuildAnswer answer = BuildAsker(run, copy, tool, kept.filePath("home")).ask(outputs);
    if (lock.isLocked()) {
        for (const QString& name : kept.entryList({"*.json", "outputs"}))
            removeEntry(kept.filePath(name));
        copyOutput(outputs, kept.filePath("outputs"), ".", true);
        replaceFile(fileFor(), QJsonDocument(toJson(answer).toObject()).toJson());
    }
    return answer;
}

} // namespace duel
