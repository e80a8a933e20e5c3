#include "engine/assist/assistant.h"
#include "engine/assist/imports.h"
#include "engine/assist/method_list.h"
#include "tests/engine/assist/kiosk.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace duel::test {

/// What is judged on the tokens alone, at each key.
class TypingTest : public QObject {
    Q_OBJECT

    static std::optional<Wanted> wantedIn(const QString& marked) {
        const Typed typed(marked);
        const auto site = wordSiteAt(typed.text, typed.caret);
        return site ? std::optional(site->wanted) : std::nullopt;
    }

    /// The first letter of what is called, and the number of the argument.
    static QString callIn(const QString& marked) {
        const Typed typed(marked);
        const auto site = callSiteAt(typed.text, typed.caret);
        return site ? QString(typed.text.at(site->name) + QString::number(site->argument)) : "none";
    }

    static QString afterKeys(QString marked, const QString& keys) {
        for (const QChar key : keys) {
            const Typed typed(marked);
            const Range caret{typed.caret, typed.caret};
            marked =
                typed.after(typeWithPartner(typed.text, caret, key).value_or(CaretEdit{{{caret, key}}, caret.end + 1}));
        }
        return marked;
    }

    static QString withImport(const QString& text, const QString& name, bool isStatic = false) {
        return edited(text, {ImportLines(text).adding(name, isStatic)});
    }

private slots:
    void theTokensBeforeAWordSayWhatItMayBe() {
        QVERIFY(wantedIn("f(a§") == Wanted::Anything);
        QVERIFY(wantedIn("a < b && c > d§") == Wanted::Anything);
        QVERIFY(wantedIn("a. /* x */\n §") == Wanted::Member);
        QVERIFY(wantedIn("a::§") == Wanted::Reference);
        QVERIFY(wantedIn("new A§") == Wanted::Constructed);
        QVERIFY(wantedIn("@T§") == Wanted::Annotation);
        for (const char* declaring : {"int n§", "Kiosk k§", "int[] a§", "Map<A, List<B>> m§"})
            QVERIFY2(wantedIn(declaring) == Wanted::OwnName, declaring);
        for (const char* prose : {"// a.§", "/* a§ */", "f(\"a.§\")", "x = 1.§", "x = 5L§"})
            QVERIFY2(!wantedIn(prose), prose);
    }

    void theInnermostCallIsFound() {
        QCOMPARE(callIn("f(§"), "f0");
        QCOMPARE(callIn("f(g(1, 2), \",\", §)"), "f2");
        QCOMPARE(callIn("f(1, g(§))"), "g0");
        QCOMPARE(callIn("f(1, (2 + §"), "f1");
        QCOMPARE(callIn("f(new int[] {1, 2}, new HashMap<A, B>(), §"), "f2");
        QCOMPARE(callIn("new HashMap<A, B>(§"), "H0");
        QCOMPARE(callIn("f(() -> { §"), "none");
        QCOMPARE(callIn("if (§"), "none");
        QCOMPARE(callIn("f(1)§"), "none");
    }

    void namesMatchByTheirStartOrTheirHumps() {
        QVERIFY(matchQuality(u"assertEquals", u"ass") < matchQuality(u"Assertions", u"ass"));
        QVERIFY(matchQuality(u"assertEquals", u"aE"));
        QVERIFY(matchQuality(u"assertEquals", u"asseq"));
        QVERIFY(matchQuality(u"assertEquals", u"equals"));
        QVERIFY(matchQuality(u"MAX_VALUE", u"mv"));
        QVERIFY(!matchQuality(u"assertEquals", u"aq"));
    }

    void partnersAreAddedAndSteppedOver() {
        QCOMPARE(afterKeys("§", "f(\"a"), "f(\"a§\")");
        QCOMPARE(afterKeys("§x", "("), "(§x");
        QCOMPARE(afterKeys("f§ )", "("), "f(§ )");
        QCOMPARE(afterKeys("// it§", "'("), "// it'(§");
        for (const QString line :
             {"f(a[0], \"(\\\"\", '\\'', '\\\\', \"\", g(() -> { h(); }));", "s = \"\"\"\na\n\"\"\";"})
            QCOMPARE(afterKeys("{ §\n}", line), "{ " + line + "§\n}");
        QCOMPARE(Typed("f(§)").after(erasePartners(u"f()", 2).value()), "f§");
        QVERIFY(!erasePartners(u"f(g()", 4));
        QCOMPARE(Typed("a + b").after(typeWithPartner(u"a + b", {0, 5}, '(').value()), "(a + b)§");
    }

    void importsGoInOrder() {
        QCOMPARE(withImport("class A {}", "a.B"), "import a.B;\n\nclass A {}");
        QCOMPARE(withImport("// c\npackage p;\nclass A {}", "a.B"), "// c\npackage p;\n\nimport a.B;\nclass A {}");
        QCOMPARE(withImport("import a.A;\nimport c.*;\n", "b.B"), "import a.A;\nimport b.B;\nimport c.*;\n");
        QCOMPARE(withImport("import a.A;\n", "b.B.f", true), "import static b.B.f;\nimport a.A;\n");
        QVERIFY(ImportLines(u"import a.*;").cover("a.B"));
        QVERIFY(!ImportLines(u"import a.*; // import a.b.*;").cover("a.b.C"));
    }

    void methodsAreListedThoughTheTextIsBroken() {
        QStringList listed;
        for (const ListedMethod& method :
             listMethods(u"class A { int n = f(1); A() { g(); } @Marked(1) List<B> all(int a,\n int b) { if (a) h( }\n"
                         "enum E { X(1); E(int n) { } } record R(int x) { int[] y() { } } void last("))
            listed << method.owner + '.' + method.name + method.parameters;
        QCOMPARE(listed, QStringList({"A.A()", "A.all(int a, int b)", "E.E(int n)", "R.y()", "A.last("}));
    }

    void anyTextCanBeAskedAboutAtAnyPlace() {
        QVERIFY(rc::check([](const std::vector<unsigned char>& seeds) {
            static const QStringList parts = QString("( ) { } [ ] < > , ; . :: @ \" ' \\ /* */ // new case class A "
                                                     "import package static int a 1 = -> é \n")
                                                 .split(' ');
            QString text;
            for (const unsigned char seed : seeds)
                text += parts.at(seed % parts.size()) + (seed > 127 ? " " : "");
            const Range whole{0, static_cast<int>(text.size())};
            for (const ListedMethod& method : listMethods(text))
                RC_ASSERT(whole.contains(method.range));
            RC_ASSERT(whole.contains(ImportLines(text).adding("a.B", false).range));
            for (int caret = 0; caret <= text.size(); caret += 3) {
                if (const auto site = wordSiteAt(text, caret))
                    RC_ASSERT(whole.contains(site->word) && site->word.contains({caret, caret}) &&
                              textToAskAbout(text, *site).startsWith(text.first(site->word.start)));
                if (const auto site = callSiteAt(text, caret))
                    RC_ASSERT(site->argumentStart <= caret &&
                              textToAskAbout(text, *site).startsWith(text.first(site->argumentStart)));
                for (const auto& splice : {typeWithPartner(text, {caret, caret}, '"'),
                                           typeWithPartner(text, {caret, caret}, '}'), erasePartners(text, caret)})
                    if (splice)
                        RC_ASSERT(splice->caret <= edited(text, splice->edits).size());
            }
        }));
    }
};

DUEL_TEST(TypingTest)

} // namespace duel::test

#include "typing_test.moc"
