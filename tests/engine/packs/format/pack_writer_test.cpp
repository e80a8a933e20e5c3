#include "engine/packs/format/pack_reader.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace duel::test {
namespace {

int anyCount(int most) {
    static QRandomGenerator random(1);
    return random.bounded(most + 1);
}

QString anyText() {
    static const QStringList pieces{"a", " ", "\n",          "\t", "\"", "\"\"\"", "'''", "\\",
                                    "#", "=", "[[chapter]]", "é",  "🐛",  "\x01",   "%1"};
    QString text;
    for (int count = anyCount(6); count > 0; --count)
        text += pieces.at(anyCount(pieces.size() - 1));
    return text;
}

template <typename Value>
std::optional<Value> perhaps(int least, int most) {
    return anyCount(1) == 0 ? std::nullopt : std::optional(static_cast<Value>(least + anyCount(most - least)));
}

std::vector<JavaFile> anyFiles(const QString& stem) {
    std::vector<JavaFile> files;
    for (int index = anyCount(2); index < 2; ++index)
        files.push_back({stem + QString::number(index) + ".java", anyText()});
    return files;
}

Exercise anyExercise(const QString& name) {
    Exercise exercise{name, static_cast<ExerciseKind>(anyCount(3)), anyText(), anyText()};
    for (int count = anyCount(2); count > 0; --count)
        exercise.hints << anyText();
    exercise.explanation = anyText();
    exercise.classUnderTest =
        anyCount(1) == 0 ? ClassSource{"Shared.java", "shared", true} : ClassSource{"Own.java", anyText()};
    if (anyCount(1) == 0)
        exercise.helpers = {{"parts/Helper.java", anyText()}};
    exercise.mutants = anyFiles("given");
    exercise.tests = anyFiles("test");
    exercise.teacher = {anyFiles("solution"), anyFiles("hidden")};
    if (!exercise.teacher.hiddenMutants.empty() && anyCount(1) == 0)
        exercise.teacher.equivalent << exercise.teacher.hiddenMutants.front().name;
    FixedOptions& options = exercise.options;
    options = {perhaps<RuleLevel>(0, 2), perhaps<Visibility>(0, 1), perhaps<int>(1, 100), perhaps<int>(1, 500)};
    if (anyCount(1) == 0)
        options.libraries = std::vector<Library>(anyCount(1), Library::Mockito);
    exercise.equivalent = exercise.kind == ExerciseKind::Equivalence && anyCount(1) == 0;
    if (exercise.kind == ExerciseKind::Attacker && anyCount(1) == 0)
        exercise.editableLines = {2, 2 + anyCount(5)};
    if (exercise.kind == ExerciseKind::Match) {
        options.side = perhaps<Side>(0, 1);
        options.opponent = perhaps<Strength>(0, 2);
        options.seed = perhaps<quint32>(-1, 1);
        options.rounds = perhaps<int>(1, 9);
        options.coach = perhaps<bool>(0, 1);
    }
    return exercise;
}

Pack anyPack() {
    Pack pack{"any", anyText(), anyText()};
    QStringList names{"one", "two words", "trés", "four"};
    for (int chapters = anyCount(3); chapters > 0; --chapters) {
        Chapter& chapter = pack.chapters.emplace_back(Chapter{anyCount(1) == 0 ? "Same" : anyText(), anyText()});
        for (int count = anyCount(2); count > 0 && !names.isEmpty(); --count)
            chapter.exercises.push_back(anyExercise(names.takeAt(anyCount(names.size() - 1))));
    }
    return pack;
}

} // namespace

class PackWriterTest : public QObject {
    Q_OBJECT

private slots:
    void anyPackReadsAsItWasWrittenOrSavedOverAnother() {
        // Each file is flushed to the disk, so the rounds are few.
        for (int round = 0; round < 20; ++round) {
            const TestFolder room;
            const Pack first = anyPack();
            createPack(room.path(), first);
            QVERIFY(loadPack(room.path()) == first);
            const Pack second = anyPack();
            savePack(room.path(), first, second);
            QVERIFY(loadPack(room.path()) == second);
            QVERIFY(readPack(room.path()).remarks.empty());
        }
    }

    void aSaveKeepsCommentsLineEndsAndAnotherEditorsChanges() {
        const TestFolder room;
        const QString manifest = "exercises/defend/exercise.toml";
        createPack(room.path(), toll::packOf({toll::defender()}));
        room.write(manifest, "# Week 2\r\ntitle = 'Old'  # short\r\nclass = 'Toll.java'\r\nkind = 'defender'");
        const Pack before = loadPack(room.path());
        room.write("exercises/defend/task.md", "Changed elsewhere");
        Pack after = before;
        after.find("defend")->title = "New";
        after.find("defend")->options.calls = 9;
        savePack(room.path(), before, after);
        QCOMPARE(room.read(manifest),
                 "# Week 2\r\ntitle = \"New\"  # short\r\nclass = 'Toll.java'\r\nkind = 'defender'\r\ncalls = 9\r\n");
        QCOMPARE(room.read("exercises/defend/task.md"), "Changed elsewhere");
    }

    void aSaveThatFailsChangesNothing() {
        const TestFolder room;
        const Pack before = toll::packOf({toll::defender(), toll::attacker()});
        createPack(room.path(), before);
        room.write("exercises/defend/teacher", "a file where a folder must go");
        const auto files = room.files();
        const auto refusalWith = [&](const std::function<void(Exercise&)>& change) {
            Pack after = before;
            after.title = "Changed";
            after.find("attack")->task = "Changed";
            change(*after.find("defend"));
            const QString refusal = refusalFrom([&] { savePack(room.path(), before, after); });
            return room.files() == files ? refusal : "files were changed";
        };
        DUEL_VERIFY_HOLDS(refusalWith([](Exercise& each) { each.teacher.hiddenMutants = {toll::higherCap()}; }),
                          "cannot be written");
        DUEL_VERIFY_HOLDS(refusalWith([](Exercise& each) { each.name = "attack"; }), "Two files would be called");
        DUEL_VERIFY_HOLDS(refusalWith([](Exercise& each) { each.mutants[0].name = "../../../out.java"; }),
                          "cannot be the path");
        DUEL_VERIFY_HOLDS(refusalWith([](Exercise& each) { each.mutants[0].name = "no-suffix"; }),
                          "no part of the pack");
        DUEL_VERIFY_HOLDS(refusalWith([](Exercise& each) { each.teacher.equivalent << "gone.java"; }), "gone.java");
    }

    void aNewPackReplacesNothing() {
        const TestFolder room;
        room.write("Thesis.java", "mine");
        DUEL_VERIFY_REFUSED(createPack(room.path(), starterPack("Week 1")), "not an empty folder");
        QCOMPARE(room.files().size(), 1);
    }
};

DUEL_TEST(PackWriterTest)

} // namespace duel::test

#include "pack_writer_test.moc"
