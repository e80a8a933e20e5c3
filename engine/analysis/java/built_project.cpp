#include "engine/analysis/java/built_project.h"

#include "engine/analysis/builds/ask_build.h"
#include "engine/analysis/java/libraries.h"
#include "engine/analysis/project_files.h"
#include "engine/base/enum_texts.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/java/code_tokens.h"
#include "engine/jvm/installation.h"
#include "engine/process/system.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// Leaves out what only checks the code, and what places files. Modules are compiled as plain classes.
QStringList usefulOptionsAmong(const QStringList& options) {
    static const QRegularExpression alone(
        "^-(Werror|Xlint|Xdoclint|Xplugin:ErrorProne|J|verbose|implicit|-module-version=|-patch-module=)");
    static const QStringList withValue{"-d",
                                       "-s",
                                       "-h",
                                       "-cp",
                                       "-classpath",
                                       "-sourcepath",
                                       "--module-version",
                                       "--patch-module",
                                       "--module-path",
                                       "-encoding"};
    QStringList useful;
    for (qsizetype at = 0; at < options.size(); ++at)
        if (withValue.contains(options[at]))
            ++at;
        else if (!options[at].contains(alone))
            useful << options[at];
    return useful;
}

QString moduleNameIn(const QString& moduleInfo) {
    const CodeTokens code(moduleInfo);
    int last = 0;
    while (last < code.count() && code[last] != u"module")
        ++last;
    for (++last; code[last + 1] == u".";)
        last += 2;
    return code.qualifierOf(last) + code[last].toString();
}

QString sentenceFor(Obstacle obstacle) {
    using enum Obstacle;
    return textFor(obstacle,
                   {{None, QString()},
                    {RewrittenClasses, Tr::tr("A plug-in changes the classes after they are compiled.")},
                    {ChoiceOfTests, Tr::tr("The tests are chosen by a suite file, by method or from a library.")},
                    {Framework, Tr::tr("The tests are not run by JUnit 4, the JUnit Platform or TestNG.")},
                    {UnknownVersion, Tr::tr("This version of Surefire does not tell how it runs the tests.")}});
}

class AnswerReader {
public:
    AnswerReader(const AnalysisOptions& options, const BuildAnswer& answer, const QString& outputs, const QString& jdk)
        : options_(options), folder_(options.project), answer_(answer), project_{.jdk = jdk, .outputs = outputs} {
        for (const QString& path : ownFilesOf(options))
            own_.insert(path);
    }

    JavaProject read() {
        for (const BuildSources& sources : answer_.sources)
            setOf(sources.classes);
        for (const BuildSuite& suite : answer_.suites)
            if (!suite.testClasses.isEmpty())
                addSuite(suite);
        if (const QStringList others = otherLanguagesAmong({own_.begin(), own_.end()}); !others.isEmpty())
            project_.obstacle = Tr::tr("%1 is not Java.").arg(others.front());
        // Only the build puts a mutant there.
        static const QRegularExpression builtClasses(R"("[^"\n]*\b(target/classes|build/classes)\b)");
        for (const ProjectSource& source : project_.sources)
            if (!source.isMain() && source.text.contains(builtClasses) &&
                source.text.contains(QRegularExpression("ProcessBuilder|getRuntime|URLClassLoader")))
                project_.obstacle = Tr::tr("%1 loads classes from the build's own folder.").arg(source.path);
        return std::move(project_);
    }

private:
    /// Where a file is that the build names: with its outputs, if it has made it.
    QString placeOf(const QString& path) const {
        const QString made = project_.outputs + '/' + folder_.relativeFilePath(path);
        return path.startsWith(options_.project + '/') && QFileInfo::exists(made) ? made : path;
    }

    /// The set that an entry of a class path stands for. It is added after those that it uses.
    std::optional<int> setOf(const QString& entry) {
        const auto first = std::ranges::find_if(answer_.sources, [&](const BuildSources& each) {
            return entry == each.classes || entry == each.resources || entry == each.jar;
        });
        if (first == answer_.sources.end() || sets_.contains(first->classes))
            return first == answer_.sources.end() ? std::nullopt : std::optional(sets_[first->classes]);
        sets_[first->classes] = -1;
        SourceSet set{first->isTest, classPathOf(first->classPath), usefulOptionsAmong(first->options)};
        for (const QString& path : first->processorPath)
            set.processors << placeOf(path);
        for (const QString& path : {first->resources, first->classes})
            if (placeOf(path) != path && !set.resources.contains(placeOf(path)))
                set.resources << placeOf(path);
        const int index = sets_[first->classes] = static_cast<int>(project_.sets.size());
        project_.sets.push_back(set);
        if (jdkVersion(first->jdk) > jdkVersion(project_.jdk))
            project_.jdk = first->jdk;
        // Maven may compile into one folder several times.
        for (const BuildSources& each : answer_.sources)
            if (each.classes == first->classes)
                addSources(each, index);
        return index;
    }

    void addSources(const BuildSources& sources, int set) {
        using enum ProjectSource::Part;
        const QString encoding = options_.encoding.isEmpty() ? sources.encoding : options_.encoding;
        for (const QString& file : sources.files) {
            const QString path = folder_.relativeFilePath(file);
            if (!read_.emplace(set, path).second)
                continue;
            const QString text =
                readProjectFile(placeOf(file) == file ? options_.project : project_.outputs, path, encoding);
            if (path.endsWith("module-info.java"))
                project_.sets[set].module = moduleNameIn(text);
            else
                project_.sources.push_back({path, text,
                                            sources.isTest        ? Test
                                            : own_.contains(path) ? Mutated
                                                                  : Other,
                                            set});
        }
    }

    ClassPath classPathOf(const QStringList& entries) {
        ClassPath path;
        for (const QString& entry : entries) {
            const std::optional<int> set = setOf(entry);
            if (!set)
                path.libraries << placeOf(entry);
            else if (*set >= 0 && std::ranges::count(path.sets, *set) == 0)
                path.sets.push_back(*set);
        }
        return path;
    }

    bool frameworkOrdersClasses(const BuildSuite& suite, const ClassPath& path) const {
        static const QRegularExpression acrossClasses(
            R"(@(Before|After)(Suite|Test|Groups)\b|\b(dependsOnGroups|priority)\s*=)");
        QStringList settings = suite.jvmArguments;
        for (const int set : path.sets)
            for (const QString& folder : project_.sets[set].resources)
                if (const QString file = folder + "/junit-platform.properties"; QFileInfo::exists(file))
                    settings << QString::fromLatin1(contentsOfFile(file));
        return !settings.filter("junit.jupiter.testclass.order.default").isEmpty() ||
               (std::ranges::count(suite.frameworks, SuiteFramework::TestNG) > 0 &&
                std::ranges::any_of(project_.sources, [](const ProjectSource& each) {
                    return !each.isMain() && each.text.contains(acrossClasses);
                }));
    }

    void addSuite(const BuildSuite& suite) {
        SuiteSetup setup{.name = answer_.suites.size() > 1 ? suite.name : QString(),
                         .javaHome = suite.jdk,
                         .workingFolder = folder_.relativeFilePath(suite.workingFolder + "/."),
                         .jvmArguments = suite.jvmArguments,
                         .environment = suite.environment,
                         .frameworks = suite.frameworks,
                         .testClasses = suite.testClasses,
                         .filter = suite.filter,
                         .forksEachClass = suite.forksEachClass};
        static const QRegularExpression measuresCoverage("^-javaagent:[^=]*jacoco");
        setup.jvmArguments.removeIf([](const QString& each) { return each.contains(measuresCoverage); });
        ClassPath path = classPathOf(suite.classPath);
        // JUnit 4 runs the tests of JUnit 3.
        if (!path.libraries.filter("/junit-3.").isEmpty())
            path.libraries << bundledLibraries().filter(QRegularExpression("/(junit-4|hamcrest)[^/]*$"));
        setup.isOrderUnknown = !suite.forksEachClass && frameworkOrdersClasses(suite, path);
        project_.suites.push_back({setup, path, suite.usesModulePath});
        if (!path.libraries.filter("junit-jupiter-api").isEmpty() &&
            std::ranges::count(suite.frameworks, SuiteFramework::JUnit5) == 0)
            project_.adviceOnTests =
                Tr::tr("Tests of JUnit 5 need Surefire 2.22 or later, or useJUnitPlatform() in Gradle.");
        if (suite.obstacle != Obstacle::None)
            project_.obstacle = sentenceFor(suite.obstacle);
        else if (jdkVersion(suite.jdk) < oldestJava)
            project_.obstacle = Tr::tr("The tests run on a Java before %1.").arg(oldestJava);
    }

    const AnalysisOptions& options_;
    QDir folder_;
    const BuildAnswer& answer_;
    JavaProject project_;
    std::set<QString> own_;
    std::map<QString, int> sets_; ///< By their folders of classes. One is -1 while its class path is read.
    std::set<std::pair<int, QString>> read_;
};

} // namespace

JavaProject builtProjectOf(AnalysisRun& run, ScratchCopy& copy, BuildTool& tool, const QString& outputs) {
    const BuildAnswer answer = askBuild(run, copy, tool, outputs);
    JavaProject project = AnswerReader(run.options(), answer, outputs, tool.jdk).read();
    QStringList words = QStringList{"env", "JAVA_HOME=" + tool.jdk} + tool.environment + QStringList{tool.program} +
                        tool.offline + answer.arguments + tool.testing;
    std::ranges::transform(words, words.begin(), shellWord);
    project.build = {tool.name, words.join(' '), tool.readable};
    return project;
}

} // namespace duel
