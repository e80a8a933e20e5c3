#include "engine/analysis/java/java_project.h"

#include "engine/analysis/java/build_file.h"
#include "engine/analysis/java/libraries.h"
#include "engine/analysis/java/maven.h"
#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/java/tokens.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace duel {
namespace {

/// Sorts a project's Java files into their parts.
class SourceFinder {
public:
    SourceFinder(const AnalysisRun& run, const BuildFile& build, QString encoding)
        : run_(run), project_(run.options().project), encoding_(std::move(encoding)) {
        const std::set<QString> mutated = given(run.options().sources);
        const std::set<QString> tests = given(run.options().tests);
        const bool usual = !javaUnder(build.sources).isEmpty();
        if (usual)
            roots_ = {build.sources, build.tests};
        else if (mutated.empty() || tests.empty())
            roots_ = {"."};
        for (const std::set<QString>& paths : {mutated, tests})
            for (const QString& path : paths)
                roots_.insert(rootOf(path));
        if (!usual && mutated.empty())
            refuseModules();

        for (const QString& root : roots_)
            for (const QString& path : javaUnder(root)) {
                using enum ProjectSource::Part;
                const bool inMain =
                    usual && path.startsWith(build.sources + '/') && !path.startsWith(build.tests + '/');
                const bool isTest = tests.contains(path) || (usual && path.startsWith(build.tests + '/')) ||
                                    (!inMain && looksLikeTest(path));
                // Maven leaves integration tests to another plugin.
                const bool runs = tests.empty() ? !(build.isMaven && path.endsWith("IT.java")) : tests.contains(path);
                sourceAt(path).part = isTest                                      ? (runs ? Test : Support)
                                      : mutated.empty() || mutated.contains(path) ? Mutated
                                                                                  : Other;
            }
    }

    std::vector<ProjectSource> sources() const {
        std::vector<ProjectSource> all;
        all.reserve(found_.size());
        for (const auto& [path, source] : found_)
            all.push_back(source);
        return all;
    }

    /// The folders at the top of the sources' packages.
    QStringList packageRoots() {
        QStringList roots;
        for (const auto& [path, source] : found_)
            roots << rootOf(path);
        roots.removeDuplicates();
        return roots;
    }

private:
    QStringList javaUnder(const QString& path) const {
        static const QRegularExpression noCode(R"((^|/)(module|package)-info\.java$)");
        static const QRegularExpression built("^(target|build|out|bin)/");
        QStringList files = filesUnder(project_, path, {"*.java"});
        files.removeIf([&](const QString& file) {
            return !file.endsWith(".java") || file.contains(noCode) || (path == "." && file.contains(built));
        });
        return files;
    }

    std::set<QString> given(const QStringList& paths) const {
        std::set<QString> files;
        for (const QString& path : paths) {
            const QStringList found = javaUnder(run_.inProject(path));
            if (found.isEmpty())
                throw InputError(
                    Tr::tr("%1 holds no Java source. For another language, give --command as well.").arg(path));
            files.insert(found.begin(), found.end());
        }
        return files;
    }

    ProjectSource& sourceAt(const QString& path) {
        if (!found_.contains(path))
            found_[path] = {path, readProjectFile(project_, path, encoding_)};
        return found_[path];
    }

    QString rootOf(const QString& path) {
        const QString folder = "./" + QFileInfo(path).path();
        const QString package = '/' + packageLineOf(sourceAt(path).text).name.replace('.', '/');
        return QDir::cleanPath(folder.endsWith(package) ? folder.chopped(package.size()) : folder);
    }

    bool looksLikeTest(const QString& path) {
        static const QRegularExpression folder("^(.*/)?tests?(/|$)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression framework(
            R"((import\s+(static\s+)?|@)(org\.junit|junit\.framework|org\.testng|net\.jqwik)\.)");
        return rootOf(path).contains(folder) || sourceAt(path).text.contains(framework);
    }

    /// Each module has its own class path and working folder.
    void refuseModules() const {
        QStringList modules;
        for (const QString& path : javaUnder("."))
            if (path.contains("/src/main/java/"))
                modules << QDir(project_).filePath(path.section("/src/main/java/", 0, 0));
        modules.removeDuplicates();
        if (!modules.isEmpty())
            throw InputError(Tr::tr("This project is made of modules. Analyse one at a time:") + "\n  " +
                             modules.join("\n  "));
    }

    const AnalysisRun& run_;
    QString project_;
    QString encoding_;
    std::set<QString> roots_;
    std::map<QString, ProjectSource> found_;
};

} // namespace

JavaProject findJavaProject(AnalysisRun& run, ScratchCopy& copy) {
    const AnalysisOptions& options = run.options();
    const BuildFile build = readBuildFile(options.project);
    MavenAnswer maven;
    if (build.hasDependencies && options.classPath.isEmpty()) {
        run.stage(Tr::tr("Asking Maven for the class path"));
        maven = askMaven(copy, run.stop());
    }
    const QStringList encodings{options.encoding, maven.encoding, build.encoding};
    SourceFinder finder(run, build, encodings.filter(QRegularExpression(".")).value(0));

    JavaProject project{
        .sources = finder.sources(), .module = build.module, .jvmArguments = build.jvmArguments + options.jvmArguments};
    const auto has = [&](ProjectSource::Part part) {
        return std::ranges::find(project.sources, part, &ProjectSource::part) != project.sources.end();
    };
    if (!has(ProjectSource::Part::Mutated))
        throw InputError(Tr::tr("%1 has no Java source to mutate. For another language, give --source and --command.")
                             .arg(options.project));
    if (!has(ProjectSource::Part::Test) && !options.listOnly)
        throw InputError(Tr::tr("%1 has no JUnit tests. If they are in an unusual place, name it with --tests.")
                             .arg(options.project));

    project.resources = build.resources + QStringList{"resources"} + finder.packageRoots();
    project.resources.removeIf([&](const QString& each) { return !QFileInfo(options.project + '/' + each).isDir(); });

    const bool known = !maven.classPath.isEmpty() || !options.classPath.isEmpty();
    const QStringList own = known ? maven.classPath + givenLibraries(options)
                                  : librariesKeptIn(QDir::cleanPath(options.project + '/' + build.module));
    project.compilePath = own + bundledLibraries();
    project.runPath = withJupiterRuntime(own) + bundledLibraries();
    if (!maven.failure.isEmpty())
        project.advice = Tr::tr("Maven could not give the class path offline; running \"mvn test\" once may mend that. "
                                "It said: %1")
                             .arg(maven.failure) +
                         '\n';
    if (!known)
        project.advice += Tr::tr("If the project needs libraries other than JUnit, Hamcrest, AssertJ and Mockito, name "
                                 "them with --classpath.");
    return project;
}

} // namespace duel
