#include "engine/git/diff.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace duel {

class DiffTest : public QObject {
    Q_OBJECT

    static QStringList linesFrom(const std::vector<char>& seeds) {
        QStringList lines;
        for (const char seed : seeds)
            lines << QString("f(%1);").arg(seed % 4);
        return lines;
    }

    static QStringList textWithout(DiffRow::Kind kind, const std::vector<DiffRow>& rows) {
        QStringList lines;
        for (const DiffRow& row : rows)
            if (row.kind != kind)
                lines << row.text;
        return lines;
    }

private slots:
    void aDiffHoldsBothTextsWhole() {
        QVERIFY(rc::check([](const std::vector<char>& one, const std::vector<char>& other) {
            const std::vector<DiffRow> rows = Diff(linesFrom(one), linesFrom(other)).unified();
            RC_ASSERT(textWithout(DiffRow::Kind::Added, rows) == linesFrom(one));
            RC_ASSERT(textWithout(DiffRow::Kind::Removed, rows) == linesFrom(other));
        }));
    }

    void hunksKeepEveryCharacterOfAFile() {
        QCOMPARE(diffText(hunkRows("\xEF\xBB\xBFx\r\n\ny", "\xEF\xBB\xBFx\r\n\nz\n")),
                 QString("@@ -1,3 +1,3 @@\n \uFEFFx\r\n \n-y\n\\ No newline at end of file\n+z\n"));
        QVERIFY(hunkRows("same\n", "same\n").empty());
    }
};

DUEL_TEST(DiffTest)

} // namespace duel

#include "diff_test.moc"
