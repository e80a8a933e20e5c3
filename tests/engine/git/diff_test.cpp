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

    static bool holds(std::vector<DiffRow> rows, const QStringList& lines) {
        std::erase_if(rows, [](const DiffRow& row) { return row.kind == DiffRow::Kind::Filler; });
        int number = 0;
        return std::ranges::equal(rows, lines, [&](const DiffRow& row, const QString& line) {
            return row.text == line && row.line == ++number;
        });
    }

private slots:
    void eachSideHasItsWholeTextAndEqualLinesAreLevel() {
        QVERIFY(rc::check([](const std::vector<char>& one, const std::vector<char>& other) {
            const auto sides = Diff(linesFrom(one), linesFrom(other)).sideBySide();
            RC_ASSERT(holds(sides.first, linesFrom(one)) && holds(sides.second, linesFrom(other)));
            const auto isLevel = [](const DiffRow& left, const DiffRow& right) {
                return left.kind != DiffRow::Kind::Same || left.text == right.text;
            };
            RC_ASSERT(std::ranges::equal(sides.first, sides.second, isLevel));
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
