#include "engine/base/paths.h"
#include "engine/judge/compiled_mutant.h"
#include "engine/judge/subject_loader.h"
#include "engine/mutation/mutation.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace duel {
namespace {

std::shared_ptr<const SyntaxTree> treeToMutate(const QString& source) {
    const Compilation compilation = compile(test::sharedWorker(), {{source}}, {}, WithTree::Yes, {});
    if (!compilation.succeeded())
        throw std::runtime_error(rejectionFor(compilation).message.toStdString());
    return compilation.tree;
}

const char* const purse = R"(class Purse {
    private int coins;
    boolean pay(int price, int tip) {
        if (price + tip > coins) {
            return false;
        }
        coins -= price; // The tip is paid later.
        return true;
    }
})";

/// The mutants that the default rules refuse, each with its operator, its line and the reason.
QStringList refusedMutants(const CompiledSubject& subject, const std::vector<Mutation>& mutations) {
    QStringList refused;
    for (const Mutation& mutation : mutations) {
        const auto result =
            admitMutant({test::sharedWorker(), subject}, mutated(subject.tree(), mutation), RuleLevel::Moderate);
        if (const auto* rejection = std::get_if<Rejection>(&result))
            refused << QString("%1, line %2: %3").arg(mutation.op->id).arg(mutation.line).arg(rejection->message);
    }
    return refused;
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void mutantsOfTheBundledClassesCompileAndObeyTheRules() {
        const QFileInfoList files = QDir(shareFolder() + "/exercises/classes").entryInfoList({"*.java"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files) {
            const CompiledSubject subject(loadSubject(file.filePath(), test::sharedWorker()), test::sharedWorker(), {});
            const QString& source = subject.tree().source();
            const std::vector<Mutation> mutations = mutationsOf(subject.tree());
            QVERIFY(mutations.size() > 30);
            QVERIFY(std::ranges::is_sorted(mutations, {}, &Mutation::line));
            std::set<QString> texts{source};
            for (const Mutation& mutation : mutations) {
                const QString mutant = mutated(subject.tree(), mutation);
                QVERIFY(texts.insert(mutant).second);
                QCOMPARE(mutant.count('\n'), source.count('\n'));
            }
            // The search's benchmark compiles them all.
            std::vector<Mutation> sample;
            for (std::size_t i = 0; i < mutations.size(); i += 5)
                sample.push_back(mutations[i]);
            const QStringList refused = refusedMutants(subject, sample);
            QVERIFY2(refused.size() <= 1, qPrintable(file.fileName() + refused.join('\n')));
        }
    }

    void everyMutantOfAwkwardCodeIsAccepted_data() {
        QTest::addColumn<QString>("source");
        const auto row = [](const char* name, const char* source) { QTest::newRow(name) << QString(source); };
        row("a record", "record R(int a, int b) { R { if (a > b) throw new Error(); } int c() { return a; } }");
        row("an enum", "enum E { X(1), Y(2) { int g() { return 5; } }, Z; private int n; E() {} "
                       "E(int m) { n = m; } int g() { return n; } }");
        row("a switch expression", "class A { byte f(int a) { return switch (a) { case 1 -> 127; "
                                   "default -> { if (a > 5) yield 0; throw new Error(); } }; } }");
        row("an anonymous class", "class A { static Object f(int a, int b) { b++; "
                                  "return new Object() { int c = a; int g() { return c; } }; } }");
        row("labels", "class A { int f(int a) { out: while (true) { do { if (a > 3) break out; } while (a++ < 9); } "
                      "return a; } }");
        row("initialisers",
            "class A { static final int[] X; static int[] y = {}; static { X = y; } int a, b, c = a + 1, d; }");
        row("casts", "class A { Object f(int a) { return (Integer) Math.abs(-a); } }");
    }

    void everyMutantOfAwkwardCodeIsAccepted() {
        QFETCH(QString, source);
        const CompiledSubject subject({.source = source}, test::sharedWorker(), {});
        const std::vector<Mutation> mutations = mutationsOf(subject.tree());
        QVERIFY(!mutations.empty());
        QCOMPARE(refusedMutants(subject, mutations).join('\n'), QString());
    }

    void theCountGrowsInProportion() {
        const auto countFor = [](int fields) {
            QString members;
            for (int i = 0; i < fields; ++i)
                members += QString("int a%1; int get%1(int b) { return a%1 + b; }\n").arg(i);
            return mutationsOf(*treeToMutate("class A {\n" + members + "}")).size();
        };
        QCOMPARE(countFor(200), 10 * countFor(20));
    }

    void namesTheOperatorBehindAMutant_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("id");
        const auto row = [](const char* name, const char* from, const char* to, const char* id) {
            QTest::newRow(name) << QString(from) << QString(to) << QString(id);
        };
        row("another layout", "price + tip > coins", "price+tip\n>= /* here */ coins", "conditional-boundary");
        row("more brackets", "price + tip", "(price - tip)", "arithmetic");
        row("commented out", "coins -= price;", "// coins -= price;", "forgotten-update");
        row("a name", "-= price", "-= tip", "wrong-variable");
        row("two changes", "price + tip > coins", "price - tip >= coins", "");
        row("no operator's", "-= price", "-= 7", "");
        row("no change", "-= price", "-=  price", "");
        row("nothing left", purse, "", "");
    }

    void namesTheOperatorBehindAMutant() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Operator* op = operatorBehind(*treeToMutate(purse), test::replaced(purse, from, to));
        QTEST(QString(op ? op->id : ""), "id");
    }

    void everyMutantLeadsBackToItsOperator() {
        const auto tree = treeToMutate(purse);
        const std::vector<Mutation> mutations = mutationsOf(*tree);
        QVERIFY(!mutations.empty());
        for (const Mutation& mutation : mutations)
            QCOMPARE(operatorBehind(*tree, mutated(*tree, mutation)), mutation.op);
    }

    void theManualListsEveryOperator() {
        QFile manual(DUEL_SOURCE_DIR "/docs/operators.md");
        QVERIFY(manual.open(QFile::ReadOnly | QFile::Text));
        QStringList listed;
        for (const QString& line : QString::fromUtf8(manual.readAll()).split('\n'))
            if (line.startsWith("| `"))
                listed << line.section(" | ", 0, 3);
        const QStringList families{"Plain", "Boundary", "State", "Mistake"};
        QStringList expected;
        for (const Operator& op : operators())
            expected << QString("| `%1` | %2 | %3 | %4")
                            .arg(op.id, op.name(), families.at(static_cast<int>(op.family)), op.sentence());
        QCOMPARE(listed, expected);
    }
};

DUEL_TEST(MutationTest)

} // namespace duel

#include "mutation_test.moc"
