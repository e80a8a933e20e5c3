#include "engine/analysis/java/plain_project.h"

#include "engine/analysis/java/libraries.h"
#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/java/tokens.h"
#include "engine/jvm/installation.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {
namespace {

/// Finds the Java files in a project's folders, and tells the tests from the rest.
class SourceFinder {
public:
    SourceFinder(const AnalysisOptions& options, const std::set<QString>& mutated, const std::set<QString>& tests)
        : options_(options), module_(findModule(!mutated.empty())) {
        const QString main = QDir::cleanPath(module_ + "/src/main/java");
        std::set<QString> roots;
        if (!javaUnder(main).isEmpty())
            roots = {main, QDir::cleanPath(module_ + "/src/test/java")};
        else if (mutated.empty() || tests.empty())
            roots = {"."};
        for (const std::set<QString>& paths : {mutated, tests})
            for (const QString& path : paths)
                roots.insert(rootOf(path));
        for (const QString& root : roots) {
            for (const QString& path : javaUnder(root)) {
                const bool isTest = tests.contains(path) || (!path.startsWith(main + '/') && looksLikeTest(path));
                sourceAt(path).part = isTest ? ProjectSource::Part::Test : ProjectSource::Part::Mutated;
                sourceAt(path).set = isTest ? 1 : 0;
            }
        }
    }

    /// The folder in which the tests run.
    const QString& module() const { return module_; }

    std::vector<ProjectSource> sources() const {
        std::vector<ProjectSource> all;
        for (const auto& [path, source] : found_)
            if (source.part != ProjectSource::Part::Other)
                all.push_back(source);
        return all;
    }

    /// The usual folders of resources, and those at the top of the sources' packages.
    QStringList resources() {
        QStringList folders{module_ + "/src/test/resources", module_ + "/src/main/resources", "resources"};
        for (const auto& [path, source] : found_)
            folders << rootOf(path);
        for (QString& folder : folders)
            folder = QDir::cleanPath(options_.project + '/' + folder);
        folders.removeDuplicates();
        folders.removeIf([](const QString& each) { return !QFileInfo(each).isDir(); });
        return folders;
    }

private:
    QStringList javaUnder(const QString& path) const {
        static const QRegularExpression noCode(R"((^|/)(module|package)-info\.java$)");
        static const QRegularExpression built("^(target|build|out|bin)/");
        QStringList files = filesUnder(options_.project, path, {"*.java"});
        files.removeIf([&](const QString& file) {
            return !file.endsWith(".java") || file.contains(noCode) || (path == "." && file.contains(built));
        });
        return files;
    }

    /// Only a build knows how several modules depend on each other.
    QString findModule(bool areSourcesNamed) const {
        QStringList modules;
        for (const QString& path : javaUnder("src/main/java").isEmpty() ? javaUnder(".") : QStringList())
            if (path.contains("/src/main/java/") && !path.startsWith("buildSrc/"))
                modules << path.section("/src/main/java/", 0, 0);
        modules.removeDuplicates();
        if (modules.size() > 1 && !areSourcesNamed)
            throw InputError(
                Tr::tr(
                    "This project is made of modules, and has no Maven or Gradle to ask. Install its build tool, or analyse one at a time:") +
                "\n  " + modules.join("\n  "));
        return modules.size() == 1 ? modules.front() : ".";
    }

    ProjectSource& sourceAt(const QString& path) {
        if (!found_.contains(path))
            found_[path] = {path, readProjectFile(options_.project, path, options_.encoding)};
        return found_[path];
    }

    QString rootOf(const QString& path) {
        const QString folder = "./" + QFileInfo(path).path();
        const QString package = '/' + packageLineOf(sourceAt(path).text).name.replace('.', '/');
        return QDir::cleanPath(folder.endsWith(package) ? folder.chopped(package.size()) : folder);
    }

    bool looksLikeTest(const QString& path) {
        static const QRegularExpression folder("^(.*/)?tests?(/|$)", QRegularExpression::CaseInsensitiveOption);
        // A subclass of a test, or the base class of tests, may declare none.
        static const QRegularExpression name(R"((Tests?|TestCase|TestBase)\.java$)");
        static const QRegularExpression sign(R"(\b(extends|implements|junit|testng)\b)");
        const QString& text = sourceAt(path).text;
        return rootOf(path).contains(folder) || declaresTests(text) || (path.contains(name) && text.contains(sign));
    }

    const AnalysisOptions& options_;
    QString module_;
    std::map<QString, ProjectSource> found_;
};

} // namespace

JavaProject plainProjectOf(const AnalysisOptions& options, const std::set<QString>& mutated,
                           const std::set<QString>& tests) {
    SourceFinder finder(options, mutated, tests);
    JavaProject project{.sources = finder.sources(), .jdk = findJdk(JdkChoice::UsersFirst)};
    const bool areGiven = !options.classPath.isEmpty();
    const QStringList own =
        areGiven ? givenLibraries(options) : librariesKeptIn(QDir::cleanPath(options.project + '/' + finder.module()));
    const CompletedLibraries libraries = completed(own);
    if (libraries.replacesJupiter)
        project.notes << Tr::tr(
            "The project's JUnit 5 has no engine or launcher, so the tests run on the one that comes with Mutant Duel. To use your own, add junit-jupiter-engine and junit-platform-launcher.");
    const QStringList javac =
        own.isEmpty() ? QStringList{"-g", "-parameters", "-proc:none"} : QStringList{"-g", "-parameters"};
    project.sets = {{false, {{}, libraries.jars}, javac, own, finder.resources()},
                    {true, {{0}, libraries.jars}, javac, own}};

    const auto mentions = [&](const char* pattern) {
        const QRegularExpression sign(pattern);
        return std::ranges::any_of(project.sources,
                                   [&](const ProjectSource& each) { return each.text.contains(sign); });
    };
    SuiteSetup setup{.workingFolder = finder.module(), .jvmArguments = {"-ea"}};
    if (mentions(R"(\borg\.mockito)"))
        setup.jvmArguments << jvmOptionsForSpies();
    if (mentions(R"(\b(junit\.framework|org\.junit\.(Test\b|runner|\*)))"))
        setup.frameworks.push_back(SuiteFramework::JUnit4);
    if (mentions(R"(\b(org\.junit\.(jupiter|platform)|net\.jqwik))"))
        setup.frameworks.push_back(SuiteFramework::JUnit5);
    if (mentions(R"(\borg\.testng)"))
        setup.frameworks.push_back(SuiteFramework::TestNG);
    project.suites = {{setup, {{1, 0}, libraries.jars}}};
    if (!areGiven)
        project.advice = Tr::tr(
            "If the project needs libraries other than JUnit, Hamcrest, AssertJ and Mockito, name them with --classpath.");
    return project;
}

} // namespace duel
