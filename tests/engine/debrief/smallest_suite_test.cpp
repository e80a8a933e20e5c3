#include "engine/debrief/smallest_suite.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <bit>

namespace duel {

class SmallestSuiteTest : public QObject {
    Q_OBJECT

    using Killers = std::vector<std::vector<TestId>>;

    static Killers randomKillers(QRandomGenerator& random, int mutants, int tests, int percent) {
        Killers killers(mutants);
        for (std::vector<TestId>& row : killers)
            for (int test = 1; test <= tests; ++test)
                if (random.bounded(100) < percent)
                    row.push_back(TestId{test});
        return killers;
    }

    static bool killsAll(const Killers& killers, const std::vector<TestId>& tests) {
        return std::ranges::all_of(killers, [&](const std::vector<TestId>& row) {
            return row.empty() || std::ranges::find_first_of(row, tests) != row.end();
        });
    }

private slots:
    void isAsSmallAsTheBestOfAllSets() {
        QRandomGenerator random(1);
        for (int round = 0; round < 400; ++round) {
            const int count = random.bounded(10);
            const int mutants = random.bounded(16);
            const Killers killers = randomKillers(random, mutants, count, 10 + round % 40);
            int fewest = count;
            for (unsigned set = 0; set < 1U << count; ++set) {
                std::vector<TestId> tests;
                for (int bit = 0; bit < count; ++bit)
                    if (set >> bit & 1)
                        tests.push_back(TestId{bit + 1});
                if (killsAll(killers, tests))
                    fewest = std::min(fewest, std::popcount(set));
            }
            const SmallestSuite suite = smallestSuite(killers);
            QVERIFY(suite.isProven && killsAll(killers, suite.tests));
            QCOMPARE(int(suite.tests.size()), fewest);
        }
    }

    void saysWhenItGaveUpAndStillHasNoSpareTest() {
        QRandomGenerator random(2);
        const Killers killers = randomKillers(random, 200, 150, 6);
        const SmallestSuite suite = smallestSuite(killers, 200'000);
        QVERIFY(!suite.isProven);
        QVERIFY(killsAll(killers, suite.tests));
        for (const TestId spare : suite.tests) {
            std::vector<TestId> others = suite.tests;
            std::erase(others, spare);
            QVERIFY(!killsAll(killers, others));
        }
    }
};

DUEL_TEST(SmallestSuiteTest)

} // namespace duel

#include "smallest_suite_test.moc"
