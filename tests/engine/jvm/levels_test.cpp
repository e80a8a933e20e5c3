#include "engine/assist/assistant.h"
#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

#define NEEDS_JAVA(level)                                                                                              \
    if (sharedWorker().javaLevel({}) < (level))                                                                        \
    QSKIP("The JDK is too old.")

namespace duel::test {

class LevelsTest : public QObject {
    Q_OBJECT

    static constexpr auto shapes = R"(import java.util.*;
public class Shapes {
    sealed interface Shape permits Circle, Box, Pair, Mark { }
    record Circle(int radius) implements Shape { }
    record Box(int width, int height) implements Shape { }
    record Pair(Shape left, Shape right) implements Shape { }
    enum Mark implements Shape { DOT, DASH }

    static int area(Shape shape, int scale) {
        int least = 1;
        least += scale;
        return switch (shape) {
            case null -> -1;
            case Circle(int radius) when radius > 100 && scale > 0 -> least;
            case Circle circle -> 3 * circle.radius() * circle.radius();
            case Box(int width, var height) when width == height -> width * width + 1;
            case Box box when isFlat(box) -> 0;
            case Box(int width, int height) -> width * height;
            case Pair(Circle left, Shape right) -> area(left, scale) - area(right, scale);
            case Pair(Shape left, Shape right) -> area(left, scale) + area(right, scale);
            case Mark.DOT -> 7;
            case Mark.DASH -> 9;
        };
    }

    static boolean isFlat(Box box) { return box.height() < 1; }

    static String name(Shape shape) {
        switch (shape) {
            case Circle circle: return "circle";
            case Box box: return "box";
            case Pair pair: return "pair";
            case Mark mark: return mark.name();
        }
    }

    static int count(Object value) {
        int count = 0;
        switch (value) {
            case String text: count += text.length(); break;
            case List<?> all when !all.isEmpty(): count += count(all.getFirst()); break;
            case null, default: count--;
        }
        return value instanceof Pair(Box(int width, int height), Shape other) && width > height ? width : count;
    }
})";

    static QString answerTo(const QString& from, const QString& to, RuleLevel level) {
        return summary(Playground(shapes, {.rules = level}).attack(from, to));
    }

private slots:
    void aGameKeepsItsLevelOnEveryJdk() {
        Playground game(Subject{.source = "class C { }", .java = 17});
        QCOMPARE(game.store().load(game.match().id()).game.state().subject.java, 17);
        QVERIFY(summary(game.defend("List.of(1).getFirst();")).startsWith("compile-error"));
    }

    void withoutALevelTheOldestThatCompilesIsTaken() {
        QCOMPARE(CompiledSubject({.source = "class C { }"}, sharedWorker(), {}).subject().java, 17);
        NEEDS_JAVA(21);
        QCOMPARE(CompiledSubject({.source = shapes}, sharedWorker(), {}).subject().java, 21);
    }

    void tooOldAJdkIsToldWhichIsNeeded() {
        const int level = sharedWorker().javaLevel({});
        try {
            const CompiledSubject subject({.source = "class C { }", .java = level + 1}, sharedWorker(), {});
            QFAIL("It compiled.");
        } catch (const EngineError& error) {
            DUEL_VERIFY_HOLDS(error.message(),
                              QString("needs Java %1, and the JDK in use has Java %2").arg(level + 1).arg(level));
        }
        if (level < 21)
            DUEL_VERIFY_REFUSED(const CompiledSubject subject({.source = shapes}, sharedWorker(), {}),
                                "needs a later JDK");
    }

    void patternsArePlayed() {
        NEEDS_JAVA(21);
        Playground game(shapes, {.rules = RuleLevel::Moderate});
        QCOMPARE(accepted(game.attack("width == height", "width >= height")).findings.lines, Lines{16});
        QCOMPARE(accepted(game.attack("Pair(Circle left", "Pair(Box left")).findings.lines, Lines{19});
        QCOMPARE(killedBy(accepted(game.defend("assertEquals(6, Shapes.area(new Shapes.Box(3, 2), 1));"))),
                 std::vector{MutantId{1}});
        QCOMPARE(killedBy(accepted(game.defend(
                     "assertEquals(-4, Shapes.area(new Shapes.Pair(new Shapes.Circle(1), Shapes.Mark.DOT), 1));"))),
                 std::vector{MutantId{2}});
    }

    void theRulesCountGuardsAndPatterns() {
        NEEDS_JAVA(21);
        DUEL_VERIFY_HOLDS(answerTo("Shape right) -> area(left, scale) -",
                                   "Shape right) when isFlat(null) -> area(left, scale) -", RuleLevel::Moderate),
                          "more if statements");
        DUEL_VERIFY_HOLDS(
            answerTo("case String text:", "case Integer n: break; case String text:", RuleLevel::Moderate),
            "more comparisons");
        DUEL_VERIFY_HOLDS(answerTo("Pair(Circle left", "Pair(Box left", RuleLevel::Strict),
                          "type of an instanceof or of a pattern");
        QCOMPARE(answerTo("radius > 100", "radius >= 100", RuleLevel::Strict), "accepted");
    }

    void everyGeneratedMutantCompilesAndNearlyAllAreDecided() {
        NEEDS_JAVA(21);
        const CompiledSubject subject({.source = shapes}, sharedWorker(), {});
        const JudgeContext context{sharedWorker(), subject};
        QStringList survivors;
        int inGuards = 0;
        const std::vector<Mutation> mutations = mutationsOf(subject.tree());
        for (const Mutation& mutation : mutations) {
            const QString change =
                QString("line %1: %2 %3").arg(mutation.line).arg(mutation.op->id, mutation.edit.text);
            const auto admitted = admitMutant(context, mutated(subject.tree(), mutation), std::nullopt);
            if (const auto* rejection = std::get_if<Rejection>(&admitted))
                QFAIL(qPrintable(change + ' ' + rejection->message));
            inGuards += int(mutation.node->isGuard());
            if (!findKillingTest(context, std::get<CompiledMutant>(admitted), {}).found)
                survivors << change;
        }
        QVERIFY(inGuards >= 4);
        QVERIFY2(std::ssize(survivors) * 10 <= std::ssize(mutations), qPrintable(survivors.join('\n')));
    }

    void theProverLeavesPatternsOpenAndProvesWhatIsBesideThem() {
        NEEDS_JAVA(21);
        const CompiledSubject subject({.source = shapes}, sharedWorker(), {});
        Prover prover = proverFor(subject);
        const auto isProved = [&](const char* from, const char* to) {
            return proveEquivalent({sharedWorker(), subject}, replaced(shapes, from, to), prover).holds;
        };
        QVERIFY(isProved("height() < 1", "height() <= 0"));
        QVERIFY(!isProved("Pair(Circle left", "Pair(Box left"));
        QVERIFY(!isProved("least = 1", "least = 2"));
        QVERIFY(!isProved("Box(int width, int height), Shape other", "Box(int height, int width), Shape other"));
    }

    void theEditorKnowsWhatAPatternBinds() {
        NEEDS_JAVA(21);
        Assistant assistant(sharedWorker(), {});
        const EditorContext editing{CodeKind::Mutant, {.source = shapes, .java = 21}, Options()};
        const auto offers = [&](const QString& before, const QString& name) {
            const auto offset = static_cast<int>(QString(shapes).indexOf(before) + before.size());
            const Suggestions all = assistant.suggest(editing, shapes, wordSiteAt(QString(shapes), offset).value());
            return std::ranges::count(all, name, &Suggestion::name) > 0;
        };
        QVERIFY(offers("when rad", "radius"));
        QVERIFY(offers("-> width * hei", "height"));
        QVERIFY(offers("3 * circle.rad", "radius"));
        QVERIFY(offers("case Cir", "Circle"));
        QVERIFY(offers("all.getF", "getFirst"));
    }

    void java25IsPlayed() {
        NEEDS_JAVA(25);
        const QString source = R"(import module java.base;
            public class Echo extends ArrayList<Object> {
                record Box(int width, int height) { }
                Echo(int size) { if (size < 0) throw new IllegalArgumentException(); super(size + 1); }
                static int width(Object o) { int least = 3; var _ = least + 1; return o instanceof Box(int width, _) ? width : least; }
                void main() { IO.println("You said " + IO.readln().toUpperCase()); }
            })";
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        QCOMPARE(subject.subject().java, 25);
        for (const auto& [from, to] :
             {std::pair{"toUpperCase", "toLowerCase"}, {"size < 0", "size <= 0"}, {"? width", "? -width"}})
            QCOMPARE(nameOf(referee({sharedWorker(), subject}, replaced(source, from, to)).ruling), "different");
        DUEL_VERIFY_REFUSED(
            const CompiledSubject compact({.name = "Hello", .source = "void main() { }"}, sharedWorker(), {}),
            "put \"public class Hello { … }\" around them");
    }
};

DUEL_TEST(LevelsTest)

} // namespace duel::test

#include "levels_test.moc"
