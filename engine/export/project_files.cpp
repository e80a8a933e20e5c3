#include "engine/export/project_files.h"

#include "engine/base/html.h"
#include "engine/base/markdown.h"
#include "engine/base/tr.h"
#include "engine/export/game_export.h"
#include "engine/game/option_limits.h"
#include "engine/game/wording.h"
#include "engine/java/renaming.h"
#include "library_versions.h"

namespace duel {
namespace {

/// The Maven build, with every library that a test may use.
QString mavenPom(int java) {
    QJsonArray libraries;
    const auto add = [&](const char* group, const char* name, const char* version) {
        libraries << QJsonObject{{"group", group}, {"name", name}, {"version", version}};
    };
    // Hamcrest comes first, to override the older version that JUnit 4 depends on.
    add("org.hamcrest", "hamcrest", DUEL_VERSION_HAMCREST);
    add("junit", "junit", DUEL_VERSION_JUNIT4);
    add("org.junit.jupiter", "junit-jupiter", DUEL_VERSION_JUNIT);
    add("org.junit.vintage", "junit-vintage-engine", DUEL_VERSION_JUNIT);
    add("org.junit.platform", "junit-platform-suite-api", DUEL_VERSION_JUNIT);
    add("org.mockito", "mockito-core", DUEL_VERSION_MOCKITO);
    add("org.mockito", "mockito-junit-jupiter", DUEL_VERSION_MOCKITO);
    add("org.assertj", "assertj-core", DUEL_VERSION_ASSERTJ);
    add("com.google.truth", "truth", DUEL_VERSION_TRUTH);
    return Html("exported_pom.xml", {{"java", java}, {"libraries", libraries}}).toString() + '\n';
}

SourceFile testFile(const QString& root, const Subject& subject, const QString& source) {
    return {root + subject.pathOf(topLevelTypes(source).value(0)), source};
}

SourceFile suiteFile(const Subject& subject, const Test& test) {
    return testFile("src/test/java/", subject, withTypesRenamed(test.source, QString("_T%1").arg(number(test.id))));
}

SourceFile mutantFile(const Subject& subject, MutantId id, const QString& source) {
    return {QString("mutants/%1/").arg(number(id)) + subject.pathOf(subject.name), source};
}

} // namespace

std::vector<SourceFile> startingFiles(const GameView& view) {
    const Subject& subject = view.subject;
    const QString root = "src/main/java/";
    std::vector<SourceFile> files{{"pom.xml", mavenPom(std::max(subject.java, oldestJava))},
                                  {".gitignore", "/target/\n"},
                                  {root + subject.pathOf(subject.name), subject.source}};
    for (const SourceFile& helper : subject.helpers)
        files.push_back({root + helper.path, helper.text});
    for (const Mutant& mutant : view.mutants)
        if (mutant.given)
            files.push_back(mutantFile(subject, mutant.id, mutant.source));
    for (const Test& test : view.tests)
        if (test.given)
            files.push_back(suiteFile(subject, test));
    return files;
}

std::vector<SourceFile> filesOfLastMove(const GameRecord& after, const GameView& view) {
    const Subject& subject = view.subject;
    const Request& request = after.moves.back().request;
    const QString mutant = QString::number(number(request.mutant.value_or(MutantId{}))) + '/';
    std::vector<SourceFile> files;
    if (request.kind == MoveKind::Attack) {
        files.push_back(mutantFile(subject, request.mutant.value(), view.mutant(*request.mutant).source));
        if (view.options.witnessRequired)
            files.push_back(testFile("witnesses/" + mutant, subject, view.mutant(*request.mutant).witness));
    } else if (request.kind == MoveKind::Prove) {
        files.push_back(testFile("proofs/" + mutant, subject, view.mutant(request.mutant.value()).proof));
    } else if (request.kind == MoveKind::Defend) {
        files.push_back(suiteFile(subject, view.test(after.tests.back().id)));
    }
    return files;
}

SourceFile readmeFile(const GameRecord& view, int leftOut) {
    QStringList paragraphs{"# " + Tr::tr("A duel on %1").arg(asMarkdown(view.subject.name)),
                           describeScore(view.score) + ". " +
                               (view.isOver() ? asMarkdown(describeResult(view)) : Tr::tr("The game is not over."))};
    if (leftOut > 0)
        paragraphs << describeLeftOut(leftOut);
    paragraphs << Tr::tr("This is a game of Mutant Duel, with one commit for each move. `mvn test` runs the defenders' "
                         "tests. To see what they make of a mutant, copy the contents of its folder over "
                         "`src/main/java` first.")
               << Tr::tr("| Folder | Holds |\n"
                         "|---|---|\n"
                         "| `src/main/java` | The class under test and its helpers |\n"
                         "| `src/test/java` | The tests; the class name of test 3 ends in `_T3` |\n"
                         "| `mutants/N` | Mutant N |\n"
                         "| `proofs/N` | The test that disproved the claim on mutant N |\n"
                         "| `witnesses/N` | The killing test that came with mutant N |");
    if (!view.moves.empty())
        paragraphs << "## " + Tr::tr("Ledger");
    for (std::size_t index = 0; index < view.moves.size(); ++index) {
        const QString label = QString::number(index + 1) + ". ";
        QString item = label + asMarkdown(describeMove(view, index));
        for (const LedgerLine& line : view.moves[index].ledger)
            item += '\n' + QString(label.size(), ' ') + "- " + describe(line);
        paragraphs << item;
    }
    return {"README.md", paragraphs.join("\n\n") + '\n'};
}

} // namespace duel
