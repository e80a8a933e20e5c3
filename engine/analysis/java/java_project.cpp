#include "engine/analysis/java/java_project.h"

#include "engine/analysis/java/built_project.h"
#include "engine/analysis/java/plain_project.h"
#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/java/code_tokens.h"

#include <QRegularExpression>

namespace duel {
namespace {

std::set<QString> javaFilesNamed(const AnalysisRun& run, const QStringList& paths) {
    std::set<QString> files;
    for (const QString& path : paths) {
        const QStringList found =
            filesUnder(run.options().project, run.inProject(path), {"*.java"}).filter(QRegularExpression(R"(\.java$)"));
        if (found.isEmpty())
            throw InputError(
                Tr::tr("%1 holds no Java source. For another language, give --command as well.").arg(path));
        files.insert(found.begin(), found.end());
    }
    return files;
}

} // namespace

bool declaresTests(const QString& text) {
    static const QStringList annotations{"Test",     "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate",
                                         "Property", "Example",           "Theory",       "Suite",       "RunWith"};
    static const QRegularExpression framework(R"(\b(junit|testng|jqwik)\.)");
    if (!text.contains(framework))
        return false;
    const CodeTokens code(text);
    for (int at = 0; at < code.count(); ++at) {
        const QStringView before = annotations.contains(code[at]) || code[at] == u"TestCase"
                                       ? code[at - 1 - 2 * static_cast<int>(code.qualifierOf(at).count('.'))]
                                       : QStringView();
        if (before == (code[at] == u"TestCase" ? QStringView(u"extends") : u"@"))
            return true;
    }
    return false;
}

JavaProject findJavaProject(AnalysisRun& run, ScratchCopy& copy, const QString& work) {
    const AnalysisOptions& options = run.options();
    const std::set<QString> mutated = javaFilesNamed(run, options.sources);
    const std::set<QString> tests = javaFilesNamed(run, options.tests);
    std::optional<BuildTool> tool =
        options.classPath.isEmpty() ? findBuildTool(options.project, work + "/tool", copy.temp()) : std::nullopt;
    const bool canAsk = tool && !(tool->program + tool->missingWrapper).isEmpty();
    JavaProject project =
        canAsk ? builtProjectOf(run, copy, *tool, work + "/outputs") : plainProjectOf(options, mutated, tests);
    if (tool && !canAsk) {
        const QString note =
            Tr::tr(
                "%1 is not installed, so its build file was not read. The sources were taken from the usual folders.")
                .arg(tool->name);
        project.notes << note;
        project.advice = note + ' ' + project.advice;
    }
    if (!tool && options.classPath.isEmpty() && !QDir(options.project).entryList({"build.gradle*"}).isEmpty())
        project.notes << Tr::tr(
            "This is one part of a Gradle build, so Gradle was not asked. Analyse the build's top folder, and name this part with --source.");
    run.amend([&](AnalysisReport& report) { report.notes << project.notes; });

    using enum ProjectSource::Part;
    for (ProjectSource& source : project.sources) {
        if (source.part == Mutated && !mutated.empty() && !mutated.contains(source.path))
            source.part = Other;
        if (source.part == Test && !tests.empty() && !tests.contains(source.path))
            source.part = Support;
    }
    for (ProjectSuite& suite : project.suites) {
        suite.setup.jvmArguments << options.jvmArguments;
        if (!tests.empty())
            suite.setup.testClasses.clear();
    }
    if (std::ranges::count(project.sources, Mutated, &ProjectSource::part) == 0)
        throw InputError(Tr::tr("%1 has no Java source to mutate. For another language, give --source and --command.")
                             .arg(options.project));
    if (std::ranges::count(project.sources, Test, &ProjectSource::part) == 0 && project.obstacle.isEmpty() &&
        !options.listOnly)
        throw InputError(project.build
                             ? Tr::tr("%1 finds no tests in %2.").arg(project.build->tool, options.project)
                             : Tr::tr("%1 has no JUnit tests. If they are in an unusual place, name it with --tests.")
                                   .arg(options.project));
    return project;
}

} // namespace duel
