#include "engine/java/limits.h"
#include "engine/jvm/compiler.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

class CompilerTest : public QObject {
    Q_OBJECT

    static QString digestOf(const Compilation& compilation) {
        QStringList parts;
        for (const ClassFile& file : compilation.classes)
            parts << QStringList{file.name, QString::number(file.source), file.code, file.linkage}.join(' ');
        for (const CompileError& error : compilation.errors)
            parts << error.report;
        parts.sort();
        return parts.join('\n');
    }

    /// The answers of the worker that `compileEach` needed.
    static int compareWithEachAlone(const std::vector<Source>& sources) {
        QStringList alone;
        for (const Source& source : sources)
            alone << digestOf(compile(sharedWorker(), {source}, {}, WithTree::No, {}));
        QStringList together;
        const auto before = sharedWorker().answered();
        compileEach(sharedWorker(), sources, {}, WithTree::No, {},
                    [&](std::size_t, const Compilation& compilation) { together << digestOf(compilation); });
        QTest::qCompare(together, alone, "together", "alone", __FILE__, __LINE__);
        return static_cast<int>(sharedWorker().answered() - before);
    }

private slots:
    void aBatchGivesTheBytecodeOfEachAlone_data() {
        QTest::addColumn<QString>("source");
        const auto row = [](const char* name, const QString& source) { QTest::newRow(name) << source; };
        row("a package", "package a.b; public class C { static a.b.C c = new C(); int f() { return %1; } }");
        row("nested types",
            "class C { class I { int n = %1; } Object o = new I() { }; Object f() { class L { } return new L(); } }");
        row("a switch on an enum",
            "enum E { A, B } class C { int f(E e) { switch (e) { case A: return %1; default: return 0; } } }");
        row("lambdas",
            "class C { java.util.function.Supplier<C> s = C::new; Runnable r = () -> { assert this != null : %1; }; }");
        row("records", "sealed interface S permits R { } record R(int n, S S) implements S { int f() { return %1; } }");
        row("members named like their type", "enum C { C; static int C(int C) { return C + %1; } }");
        row("a string like a mark", R"(class C { String s = "$$Ap" + "art0$" + %1; })");
        row("generics", "class C<T extends C<T>> { java.util.List<C<T>[]> all; int n = %1; }");
    }

    void aBatchGivesTheBytecodeOfEachAlone() {
        QFETCH(QString, source);
        QCOMPARE(compareWithEachAlone({{source.arg(1)}, {source.arg(2)}, {source.arg(1)}}), 1);
    }

    void whatDoesNotFitIntoABatchIsCompiledAlone() {
        QCOMPARE(compareWithEachAlone({{"class C { }"}, {"class C { int n = true; }"}}), 3);
    }

    void whatIsTooMuchForTheCompilerIsNotTakenForAnError() {
        const QString deep =
            "class C { int n = " + QString(maxTreeDepth, '(') + '1' + QString(maxTreeDepth, ')') + "; }";
        QVERIFY_THROWS_EXCEPTION(
            EngineError, compileEach(sharedWorker(), {{"class C { }"}, {deep}}, {}, WithTree::Yes, {}, [](auto...) {}));
    }

    void aResumedGameKnowsItsDeadMutantsAndItsTests() {
        Playground game("class C { static int f(int x) { return x + 1; } }");
        for (const char* change : {"x + 2", "x + 3"})
            accepted(game.attack("x + 1", change));
        accepted(game.defend("assertTrue(C.f(0) > 0);"));
        accepted(game.defend("assertEquals(1, C.f(0));"));

        Match resumed(game.match().id(), game.store(), sharedWorker());
        resumed.prepare();
        DUEL_VERIFY_HOLDS(summary(submit(resumed, {MoveKind::Attack, game.mutated("x + 1", "x + (1 + 2)")})),
                          "repeats mutant 2");
        const Move move = accepted(submit(resumed, {MoveKind::Attack, game.mutated("x + 1", "x + 4")}));
        QCOMPARE(move.findings.verdicts.size(), 2);
        QCOMPARE(move.findings.verdicts.back().outcome, Outcome::Failed);
    }
};

DUEL_TEST(CompilerTest)

} // namespace duel::test

#include "compiler_test.moc"
