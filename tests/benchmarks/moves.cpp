#include "tests/benchmarks/benchmark.h"
#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

using test::accepted;
using test::Playground;

constexpr int opponents = 50;
constexpr int repeats = 9;

const char* const parkingMeter = R"(import java.util.ArrayList;
import java.util.List;

/** Sells parking time. */
public class Meter {
    public interface Bank {
        boolean charge(int cents);
    }

    public static final int CENTS_AN_HOUR = 120;
    public static final int DAY_CAP = 1500;

    private final List<Integer> sales = new ArrayList<>();
    private int credit;

    public int price(int minutes) {
        if (minutes < 0) {
            throw new IllegalArgumentException("minutes: " + minutes);
        }
        if (minutes <= 15) {
            return 0;
        }
        int total = 0;
        for (int left = minutes; left > 0; left -= 60) {
            total += CENTS_AN_HOUR;
        }
        return Math.min(total, DAY_CAP);
    }

    public void insert(int cents) {
        switch (cents) {
            case 10, 20, 50, 100, 200 -> credit += cents;
            default -> throw new IllegalArgumentException("no such coin");
        }
    }

    public int buy(int minutes) {
        int price = price(minutes);
        if (credit < price) {
            throw new IllegalStateException("insert " + (price - credit));
        }
        int change = credit - price;
        credit = 0;
        sales.add(price);
        return change;
    }

    public boolean buyByCard(int minutes, Bank bank) {
        int price = price(minutes);
        if (price > 0 && !bank.charge(price)) {
            return false;
        }
        sales.add(price);
        return true;
    }

    public int takings() {
        int sum = 0;
        for (int sale : sales) {
            sum += sale;
        }
        return sum;
    }
}
)";

/// Every test passes on every mutant, so that a move runs all of its pairs.
struct Workload {
    const char* title;
    int junit;
    const char* statements; ///< With %1 for a number of minutes from 16 to 120.
    const char* from;
    const char* to; ///< With %1 for a number above 1500.

    QString test(int index, int version) const {
        const QString imports =
            version == 4 ? "import static org.junit.Assert.*;\nimport org.junit.Test;\n"
                         : "import static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.Test;\n";
        return imports + (QString(statements).contains("mock") ? "import static org.mockito.Mockito.*;\n" : "") +
               "public class MyTest {\n@Test public void test() {\n" + QString(statements).arg(16 + index) + "\n}\n}\n";
    }
    QString mutant(int index) const { return test::replaced(parkingMeter, from, QString(to).arg(1501 + index)); }
    Request defence(int index) const { return {MoveKind::Defend, test(index, junit)}; }
    Request attack(int index) const { return {MoveKind::Attack, mutant(index)}; }
};

const char* const plainTest = "Meter meter = new Meter(); meter.insert(200); meter.insert(50);"
                              "assertTrue(meter.buy(%1) >= 10); assertTrue(meter.takings() > 0);";

const std::array workloads{
    Workload{"JUnit 5", 5, plainTest, "(total, DAY_CAP)", "(total, %1)"},
    Workload{"JUnit 4", 4, plainTest, "(total, DAY_CAP)", "(total, %1)"},
    Workload{"Mockito", 5,
             "Meter.Bank bank = mock(Meter.Bank.class); assertFalse(new Meter().buyByCard(%1, bank));"
             "verify(bank).charge(anyInt());",
             "(total, DAY_CAP)", "(total, %1)"},
    Workload{"A changed constant that the test reads", 5, "assertTrue(new Meter().price(%1) < Meter.DAY_CAP);",
             "DAY_CAP = 1500", "DAY_CAP = %1"},
};

using Play = Request (Workload::*)(int) const;

/// The median time of one move, from the request until it is stored, against 50 of the other side's.
double timeOfMove(const Workload& workload, Play setUp, Play timed, Worker& worker) {
    Playground game(parkingMeter, {}, worker);
    game.match().prepare();
    for (int i = 0; i < opponents; ++i)
        accepted(game.match().submit((workload.*setUp)(i)));
    std::vector<double> times;
    for (int i = 0; i < repeats; ++i) {
        Move move;
        times.push_back(millisecondsOf([&] { move = accepted(game.match().submit((workload.*timed)(i))); }));
        if (std::ranges::count(move.findings.verdicts, Outcome::Survived, &Verdict::outcome) != opponents)
            throw EngineError("the move did not run every pair");
    }
    return median(times);
}

void moves() {
    print(
        "| Work | Baseline, 50 pairs | A test against 50 mutants | A mutant against 50 tests | Peak memory |\n|---|---|---|---|---|");
    for (const Workload& workload : workloads) {
        const double baseline = coldBaseline(workload.mutant(0), workload.test(0, 4), opponents);
        QString row = QString("| %1 | %2 s |").arg(workload.title).arg(baseline / 1000, 0, 'f', 1);
        double memory = 0;
        for (const auto& [setUp, timed] :
             {std::pair<Play, Play>(&Workload::attack, &Workload::defence), {&Workload::defence, &Workload::attack}}) {
            Worker worker;
            const double time = timeOfMove(workload, setUp, timed, worker);
            memory = std::max(memory, peakMegabytes());
            row += QString(" %1 ms, %2 times faster |").arg(time, 0, 'f', 0).arg(baseline / time, 0, 'f', 0);
        }
        print(row + QString(" %1 MB |").arg(memory, 0, 'f', 0));
    }
}

const bool movesAdded = add("moves", moves);

} // namespace
} // namespace duel::benchmark
