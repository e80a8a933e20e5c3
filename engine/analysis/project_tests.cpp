#include "engine/analysis/project_tests.h"

#include "engine/analysis/project_files.h"
#include "engine/base/files.h"
#include "engine/java/tokens.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {
namespace {

struct ProjectTest {
    qsizetype nearness = 0; ///< How many folders its path shares with that of the class.
    TestFramework framework = TestFramework::Jupiter;
    bool mockito = false;
};

/// Without comments, strings and spaces.
QString bareCodeOf(const QString& source) {
    QString code;
    for (const Token& token : tokenize(source))
        if (token.kind == TokenKind::Word || token.kind == TokenKind::Symbol)
            code += textAt(source, token.range);
    return code;
}

std::optional<TestFramework> frameworkOf(const QString& code) {
    static const QRegularExpression annotation(R"(@[\w.]*(Test|Theory))");
    if (!code.contains(annotation))
        return code.contains("junit.framework.") ? std::optional(TestFramework::JUnit3) : std::nullopt;
    if (code.contains("org.testng."))
        return TestFramework::TestNG;
    if (code.contains("org.junit.jupiter."))
        return TestFramework::Jupiter;
    return code.contains("org.junit.") ? std::optional(TestFramework::JUnit4) : std::nullopt;
}

} // namespace

ExistingTests testsFor(const QString& project, const QString& path) {
    const QStringList folders = path.split('/');
    const QString subject = QFileInfo(path).completeBaseName();
    QStringList sources;
    std::set<QString> taken;
    std::vector<ProjectTest> tests;
    for (const QString& file : filesUnder(project, ".", {"*.java"})) {
        const QFileInfo info(QDir(project).filePath(file));
        taken.insert(info.completeBaseName());
        if (!info.isReadable() || info.size() > maxAnalysedFileBytes)
            continue;
        const QString source = QString::fromUtf8(contentsOfFile(info.filePath()));
        taken.merge(wordsOf(source));
        const QString code = bareCodeOf(source);
        const QStringList parts = file.split('/');
        // A file below the same `main` folder as the class is no test, whatever it imports.
        const qsizetype shared = std::ranges::mismatch(folders, parts).in1 - folders.begin();
        if (const auto framework = frameworkOf(code); framework && !folders.first(shared).contains("main")) {
            tests.push_back({shared, *framework, code.contains("org.mockito.")});
            if (code.contains(subject))
                sources.insert(info.fileName().contains(subject) ? 0 : sources.size(), source);
        }
    }

    TestDialect dialect;
    const qsizetype nearest = tests.empty() ? 0 : std::ranges::max(tests, {}, &ProjectTest::nearness).nearness;
    std::map<TestFramework, int> uses{{dialect.framework, 0}};
    for (const ProjectTest& test : tests)
        if (test.nearness == nearest) {
            ++uses[test.framework];
            dialect.mockito |= test.mockito;
        }
    dialect.framework = std::ranges::max_element(uses, {}, [](const auto& each) { return each.second; })->first;
    // Maven runs a class only if its name fits a pattern such as `*Test`.
    dialect.className = subject + "Test";
    for (int number = 1; taken.contains(dialect.className); ++number)
        dialect.className = subject + "Survivor" + (number > 1 ? QString::number(number) : QString()) + "Test";
    return {dialect, sources};
}

} // namespace duel
