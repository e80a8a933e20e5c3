#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace duel;
using namespace duel::test;

class MutantRulesTest : public QObject {
    Q_OBJECT

    const QString source = R"(import java.util.*;
public class C {
    /** The limit. */
    private int limit = 18;
    private final List<String> log = new ArrayList<>();
    int fare(int age, Object tag) {
        int diff = age - limit; // how far
        if (age < limit && tag instanceof String) {
            log.add("young");
            return 2;
        }
        for (int i = 0; i < 3; i++) diff += i & 1;
        switch (age) { case 99: return 0; }
        return diff > 50 ? 3 : 5;
    }
    long stamp() { return System.nanoTime(); }
    Object task(int times) { return new Object() { public int hashCode() { return times; } }; }
})";

    static void row(const char* level, const char* name, const QString& from, const QString& to,
                    const QString& expected = "accepted") {
        QTest::addRow("%s: %s", level, name) << QString(level) << from << to << expected;
    }

    static void relaxedRows() {
        const auto relaxed = [](auto... columns) { row("relaxed", columns...); };
        relaxed("a syntax error", "return 2;", "return 2", "compile-error: Line 10: ';' expected");
        relaxed("a type error", "return 2;", "return tag;", "compile-error: Line 10: incompatible types");
        relaxed("Java 21", "return 2;", "return List.of(2).getFirst();", "compile-error: Line 10");
        relaxed("a test library", "return 2;", "org.junit.Assert.fail(); return 2;", "compile-error: Line 10");
        relaxed("nothing", "return 2;", "return 2;", "unchanged");
        relaxed("a comment", "how far", "so far", "unchanged");
        relaxed("layout", "return 2;", "return\r\n\t2 ;", "unchanged");
        relaxed("brackets", "age - limit", "((age) - limit)", "unchanged");
        relaxed("braces", "diff += i & 1;", "{ diff += i & 1; }", "unchanged");
        relaxed("a local's name", "int i = 0; i < 3; i++) diff += i", "int k = 0; k < 3; k++) diff += k", "unchanged");
        relaxed("a captured name", "times) { return new Object() { public int hashCode() { return times",
                "n) { return new Object() { public int hashCode() { return n", "unchanged");
        relaxed("a folded constant", "return 2;", "return 1 + 1;", "unchanged");
        relaxed("a new method", "long stamp", "void x() { }\nlong stamp",
                "rule: Line 16: A mutant may not add a type, method or field, or change a signature (x)");
        relaxed("a new field", "int limit = 18", "int limit = 18, other", "rule: Line 4: A mutant may not add");
        relaxed("a new type", "public class C", "class D { } public class C", "rule: Line 2: A mutant may not add");
        relaxed("a new anonymous type", "log.add(\"young\")", "log.add(new Object() { }.toString())",
                "rule: Line 9: A mutant may not add");
        relaxed("a removed method", "long stamp() { return System.nanoTime(); }", "",
                "rule: Line 16: A mutant may not remove");
        relaxed("a parameter's type", "Object tag", "Comparable<?> tag", "rule: Line 6: A mutant may not add");
        relaxed("a return type", "long stamp", "double stamp", "rule: Line 16");
        relaxed("a field's type", "final List", "final Collection", "rule: Line 5");
        relaxed("a checked exception", "stamp()", "stamp() throws Exception", "rule: Line 16");
        relaxed("a supertype", "class C", "class C implements Cloneable", "rule: Line 2");
        relaxed("a type parameter", "class C", "class C<T>", "rule: Line 2: A mutant may not add");
        relaxed("another package", "import java.util.*;", "package p; import java.util.*;", "rule: Line");
        relaxed("a removed anonymous type", "new Object() { public int hashCode() { return times; } }", "null");
        relaxed("a new branch", "return 2;", "if (age == 7) return 1; return 2; // new");
        relaxed("a lambda", "return 2;", "log.removeIf(s -> true); return 2;");
    }

    static void fairPlayRows() {
        const auto uses = [](const char* code, const QString& topic) {
            row("relaxed", code, "return 2;", QString("try { %1; } catch (Exception e) { } return 2;").arg(code),
                topic.isEmpty() ? "accepted" : "rule: Line 10: Fair play: a mutant may not bring in " + topic);
        };
        uses("System.currentTimeMillis()", "the clock");
        uses("java.time.LocalDate.now()", "the clock");
        uses("new Date()", "the clock");
        uses("Math.random()", "randomness (Math.random)");
        uses("new Random(1)", "randomness (Random)");
        uses("Collections.shuffle(log)", "randomness");
        uses("java.util.function.DoubleSupplier s = Math::random", "randomness");
        uses("Thread.sleep(1)", "threads");
        uses("log.parallelStream()", "threads");
        uses("new java.io.File(\"x\")", "files");
        uses("new java.io.PrintWriter(\"x\")", "files");
        uses("java.nio.file.Path.of(\"x\")", "files");
        uses("java.net.Socket s = null", "the network");
        uses("new ProcessBuilder()", "processes");
        uses("System.getenv()", "the environment");
        uses("Integer.getInteger(\"x\")", "system properties");
        uses("Locale.setDefault(Locale.ROOT)", "JVM-wide settings");
        uses("System.out.println()", "standard streams");
        uses("\\u0053ystem.err.println()", "standard streams");
        uses("getClass().getDeclaredFields()", "reflection");
        uses("getClass().getClassLoader()", "class loaders");
        uses("new Error().getStackTrace()", "stack traces");
        uses("System.exit(1)", "an exit");
        for (const char* fine :
             {"System.nanoTime()", "System.arraycopy(null, 0, null, 0, 0)", "new java.io.StringReader(\"System.exit\")",
              "new Date(0)", "java.time.LocalDate.of(2020, 1, 1)", "new RuntimeException().getClass().getSimpleName()",
              "int Thread = 1, random = Thread", "new java.util.concurrent.atomic.AtomicInteger()",
              "new java.io.PrintWriter(new java.io.StringWriter())"})
            uses(fine, "");
    }

    static void moderateRows() {
        const auto moderate = [](auto... columns) { row("moderate", columns...); };
        const QString more = "rule: Line %1: Moderate rules: a mutant may not have more %2";
        moderate("a changed comment", "age - limit; // how far", "age + limit; // how near",
                 "rule: Line 7: Moderate rules: a mutant may not add, remove or change a comment");
        moderate("a removed comment", "age - limit; // how far", "age + limit;", "rule: Line 7");
        moderate("code commented out", "log.add", "// log.add", "rule: Line 9");
        moderate("a string like a comment", "young", "// if (a && b) /* */");
        moderate("an if", "log.add", "if (log.isEmpty()) log.add", more.arg(9).arg("if"));
        moderate("a switch", "return 2;", "return switch (age) { default -> 1; };", more.arg(10).arg("switches"));
        moderate("a ?:", "return 2;", "return log.isEmpty() ? 1 : 2;", more.arg(10).arg("?:"));
        moderate("a loop", "log.add", "while (log.isEmpty()) log.add", more.arg(9).arg("loops"));
        moderate("an ||", "diff > 50", "diff > 50 || log.isEmpty()", more.arg(14).arg("&& and ||"));
        moderate("a secret value", "age < limit", "age < limit != (age == 73519)", more.arg(8).arg("comparisons"));
        moderate("a secret by equals", "diff > 50", "diff > 50 ^ tag.equals(7)", more.arg(14).arg("comparisons"));
        moderate("a secret by case", "case 99:", "case 99: case 73519:", more.arg(13).arg("comparisons"));
        moderate(
            "a new comparison after a changed one",
            "3; i++) diff += i & 1;\n        switch (age) { case 99: return 0; }\n        return diff > 50",
            "4; i++) diff += i & 1;\n        switch (age) { case 99: return 0; }\n        return diff > 50 ^ age == 7",
            more.arg(14).arg("comparisons"));
        moderate("a variable named like a comparison", "return 2;", "int compare = age; return compare;");
        moderate("a call that compares nothing", "return 2;", "return log.size();");
        moderate("&& for ||", "&&", "||");
        moderate("equals for >", "diff > 50", "tag.equals(50)");
        moderate("while for for", "for (int i = 0; i < 3; i++) diff += i & 1;", "while (diff < 3) diff += 1;");
        moderate("a removed if", "age < limit && tag instanceof String", "false");
        moderate("ten nodes", "return 2;", "return 2 + age + age + age + age + (((age)));");
        moderate("ten nodes and braces", "diff += i & 1;", "{ diff += i & 1 + age + age + age + age + age; }");
        moderate("eleven nodes", "return 2;", "return 2 + age + age + age + age + -age;",
                 "rule: Line 10: Moderate rules: a mutant may add at most 10");
        moderate("two statements", "\"young\");\n            return 2", "\"old\");\n            return 3");
        moderate("a modifier", "private int limit", "private static int limit");
        moderate("a cast and a shift", "return 2;", "return (byte) age << 1;");
    }

    static void strictRows() {
        const auto strict = [](auto... columns) { row("strict", columns...); };
        const QString mayNot = "rule: Line %1: Strict rules: a mutant may not %2";
        const QString onlyOne = "rule: Line %1: Strict rules: a mutant may change only one";
        strict("two statements", "\"young\");\n            return 2", "\"old\");\n            return 3",
               onlyOne.arg(10));
        strict("a condition and its body", "i < 3; i++) diff +=", "i < 4; i++) diff -=", onlyOne.arg(12));
        strict("two removed statements", "log.add(\"young\");\n            return 2;", "", onlyOne.arg(8));
        strict("two changes in one statement", "? 3 : 5", "? 4 : 6");
        strict("two changes in a loop's head", "i = 0; i < 3; i++", "i = 1; i < 4; i++");
        strict("a field's initialiser", "18", "17");
        strict("a removed statement", "log.add(\"young\");", "");
        strict("an added statement", "return 2;", "limit++; return 2;");
        strict("one change and new braces", "diff += i & 1;", "{ diff -= i & 1; }");
        strict(
            "an import", "import java.util.*;\npublic class C {\n    /** The limit. */\n    private int limit = 18",
            "import java.util.*; import java.io.Reader;\npublic class C {\n    /** The limit. */\n    private int limit = 17",
            mayNot.arg(1).arg("change an import"));
        strict("a modifier", "private int limit", "private static int limit", mayNot.arg(4).arg("change a modifier"));
        strict("an instanceof type", "instanceof String", "instanceof Number", mayNot.arg(8).arg("change the type"));
        strict("a cast", "return 2;", "return (byte) age;", mayNot.arg(10).arg("add a cast"));
        strict("a shift", "age - limit", "age >> limit", mayNot.arg(7).arg("add a bitwise"));
        strict("& for &&", "&&", "&", mayNot.arg(8).arg("add a bitwise"));
        strict("|= for +=", "diff +=", "diff |=", mayNot.arg(12).arg("add a bitwise"));
        strict("a string like an operator", "young", "&");
        strict("| for &", "i & 1", "i | 1");
        strict("four nodes", "return 2;", "return 2 + age + age;");
        strict("five nodes", "return 2;", "return 2 + age + -age;",
               "rule: Line 10: Strict rules: a mutant may add at most 4");
    }

private slots:
    void rule_data() {
        for (const char* column : {"level", "from", "to", "expected"})
            QTest::addColumn<QString>(column);
        relaxedRows();
        fairPlayRows();
        moderateRows();
        strictRows();
    }

    void rule() {
        QFETCH(QString, level);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, expected);
        static const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const auto admitted =
            admitMutant({sharedWorker(), subject}, normalized(replaced(source, from, to)), fromName<RuleLevel>(level));
        const auto* rejection = std::get_if<Rejection>(&admitted);
        const QString answer = rejection ? summary(*rejection) : "accepted";
        QVERIFY2(answer.startsWith(expected), qPrintable(answer));
    }

    void aRepeatIsFoundByItsBytecodeEvenIfTheFirstIsDead() {
        Playground game(source);
        accepted(game.defend("assertEquals(2, new C().fare(1, \"\"));"));
        QCOMPARE(killedBy(accepted(game.attack("return 2;", "return 3;"))).size(), 1);
        QVERIFY(summary(game.attack("return 2;", "return (1 +\n2);")).startsWith("duplicate: This repeats mutant 1"));
    }

    void aLineShowsEachOfItsBreachesOnce() {
        Playground game("class C { double f() { return 1; } }");
        const Answer answer = game.attack("1", "Math.random() + Math.random() + System.nanoTime()");
        QCOMPARE(summary(answer).count("randomness"), 1);
        QCOMPARE(summary(answer).count("the clock"), 1);
    }

    void problemsPointAtTheirTextAfterWideCharacters() {
        Playground game("class C { String f() { return \"😀é\" + 1; } }");
        for (const auto& [to, marked] : {std::pair("missing", "missing"), std::pair("Math.random()", "random")}) {
            const Range range = std::get<Rejection>(game.attack("1", to)).problems.at(0).range;
            QCOMPARE(game.mutated("1", to).mid(range.start, range.length()), marked);
        }
    }
};

DUEL_TEST(MutantRulesTest)
#include "mutant_rules_test.moc"
