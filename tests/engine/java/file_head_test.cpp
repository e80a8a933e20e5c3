#include "engine/java/file_head.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class FileHeadTest : public QObject {
    Q_OBJECT

    const QString licensed =
        "/** Licence. */\npackage p;\nimport a.B;\n// Why.\nimport static c.D.*;\n\n"
        "/**\n * <p>A {@code List<T>} of\n * <b>things</b>.</p> More.\n */\n@Deprecated class C { }";

private slots:
    void theHeadIsFound() {
        QCOMPARE(importLinesOf(licensed), (LineSpan{3, 5}));
        QVERIFY(licensed.sliced(codeStartOf(licensed)).startsWith("/**\n * <p>"));
        QCOMPARE(descriptionOfType(licensed), "A List<T> of things.");
    }

    void aLicenceIsNoDescription() {
        const QString source = "/** Licence. */\npackage p;\nclass C { /** A field. */ int f; }";
        QCOMPARE(descriptionOfType(source), "");
        QVERIFY(!importLinesOf(source));
        QVERIFY(source.sliced(codeStartOf(source)).startsWith("class C"));
    }
};

DUEL_TEST(FileHeadTest)

} // namespace duel::test

#include "file_head_test.moc"
