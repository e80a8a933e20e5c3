#include "engine/base/html.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

class HtmlTest : public QObject {
    Q_OBJECT

private slots:
    void aValueIsNeverMarkupNorATemplate() {
        QCOMPARE(plainTextHtml("<b a='1' b=\"2\">&amp;\n\n {{>head.html}} é").toString(),
                 QString("<span style='white-space:pre-wrap'>&lt;b a=&apos;1&apos; b=&quot;2&quot;&gt;&amp;amp;"
                         "\u2028\u2028 {{&gt;head.html}} é</span>"));
    }

    void numbersAreShownInFull() {
        const QJsonArray rows{QJsonObject{{"kind", ""}, {"text", 0}}, QJsonObject{{"kind", ""}, {"text", 12345678}}};
        QCOMPARE(Html("diff.html", {{"diff", rows}}).toString(),
                 QString("<pre><span class=\"\">0</span><span class=\"\">12345678</span></pre>"));
    }

    void aMissingValueIsAFault() { QVERIFY_THROWS_EXCEPTION(std::logic_error, Html("diff.html", {{"dif", false}})); }
};

DUEL_TEST(HtmlTest)

} // namespace duel

#include "html_test.moc"
