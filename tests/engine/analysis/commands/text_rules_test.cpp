#include "engine/analysis/commands/text_rules.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

#include <rapidcheck.h>

namespace duel::test {

class TextRulesTest : public QObject {
    Q_OBJECT

    static QStringList mutantsOf(const QString& source, const TextRules& mutations = usualMutationRules(),
                                 const TextRules& ignored = usualIgnoreList()) {
        QStringList texts;
        for (const AnalysedMutant& mutant : textMutants(source, mutations, ignored))
            texts << edited(source, {mutant.edit});
        return texts;
    }

private slots:
    void appliesTheUsualRules_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("mutants");
        const auto row = [](const char* source, const QStringList& mutants) {
            QTest::newRow(QByteArray(source).simplified().constData()) << source << mutants;
        };
        row("true false True", {"false false True", "true true True"});
        row("if(a)", {"if(true ||a)", "if(false &&a)"});
        row("if (a)", {"if (true ||a)", "if (false &&a)"});
        row("a==b != c", {"a!=b != c", "a==b == c"});
        row("a++ - --b", {"a-- - --b", "a++ - ++b"});
        row("19 x2 9.0", {"29 x2 9.0", "19 x2 0.0", "19 x2 9.1"});
        row("/* 1 */ // 2\n3", {"/* 1 */ // 2\n4"});
        row("//stopJesting\n1\n//resumeJesting\n2", {"//stopJesting\n1\n//resumeJesting\n3"});
        row("case 1: 2", {"case 1: 3"});
        row("while(true) { 1", {"while(true) { 2"});
        row("while (true) { 1", {"while (true) { 2"});
        row("// in this case\n1 lowercase 5", {"// in this case\n2 lowercase 5", "// in this case\n1 lowercase 6"});
        row("/* a//b */ 1 /*/ 2", {"/* a//b */ 2 /*/ 2"});
    }

    void appliesTheUsualRules() {
        QFETCH(QString, source);
        QTEST(mutantsOf(source), "mutants");
    }

    void readsRulesAsTheyAre() {
        const TextRules rules = parseMutationRules("% + % - \n\n  \n|%|*|\n#!#\n%1%2\n% + % - ", "m.cfg");
        QCOMPARE(rules, (TextRules{{" + ", " - "}, {"%", "*"}, {"!", ""}, {"1", "2"}}));
        QCOMPARE(mutantsOf("a+b + !1", rules), QStringList({"a+b - !1", "a+b + 1", "a+b + !2"}));
        QCOMPARE(mutantsOf("1 # 2\n// 3 log(4);", {}, parseIgnoreList("%#%\\n\n%log(%;", "i.cfg")),
                 QStringList({"2 # 2\n// 3 log(4);", "1 # 2\n// 4 log(4);"}));
    }

    void namesTheLineOfABadRule() {
        for (const char* line : {"%true", "%%false", "%a%b%c", "# a comment"})
            DUEL_VERIFY_REFUSED(parseMutationRules(QString("%a%b\n\n") + line, "m.cfg"), "m.cfg: Line 3");
        DUEL_VERIFY_REFUSED(parseIgnoreList("%a%", "i.cfg"), "i.cfg: Line 1");
    }

    void aCommentAddsNoMutant() {
        const auto words = rc::gen::container<std::vector<std::string>>(
            rc::gen::element<std::string>("true ", "if(", "== ", "9 ", "x ", "case ", "// ", "\n", "++ ", ": "));
        QVERIFY(rc::check([&] {
            const auto text = [&] {
                QString joined;
                for (const std::string& word : *words)
                    joined += QString::fromStdString(word);
                return joined;
            };
            const QString code = text();
            RC_ASSERT(mutantsOf("/* " + text() + " */ " + code).size() == mutantsOf(code).size());
        }));
    }
};

DUEL_TEST(TextRulesTest)

} // namespace duel::test

#include "text_rules_test.moc"
