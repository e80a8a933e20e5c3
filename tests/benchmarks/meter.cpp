#include "tests/benchmarks/meter.h"

#include "tests/benchmarks/benchmark.h"
#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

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

} // namespace

QString meterSource(int lines) {
    constexpr int linesAMethod = 7;
    QString source = parkingMeter;
    QString methods;
    for (qsizetype method = 0; method < (lines - source.count('\n')) / linesAMethod; ++method)
        methods += QString("\n    public int discount%1(int minutes) {\n"
                           "        if (minutes > %1 && credit < DAY_CAP) {\n"
                           "            return price(minutes - %1) / 2;\n"
                           "        }\n"
                           "        return sales.size() * %1;\n"
                           "    }\n")
                       .arg(method);
    return source.insert(source.lastIndexOf('}'), methods);
}

QString meterTest(const QString& statements, int junit) {
    const QString imports =
        junit == 4 ? "import static org.junit.Assert.*;\nimport org.junit.Test;\n"
                   : "import static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.Test;\n";
    return imports + (statements.contains("mock") ? "import static org.mockito.Mockito.*;\n" : "") +
           "public class MyTest {\n@Test public void test() {\n" + statements + "\n}\n}\n";
}

Request Workload::defence(int index) const {
    return {MoveKind::Defend, meterTest(QString(statements).arg(16 + index % 105), junit)};
}

Request Workload::attack(int index) const {
    return {MoveKind::Attack, test::replaced(meterSource(lines), from, QString(to).arg(1501 + index))};
}

Request endlessAttack(int index) {
    return {MoveKind::Attack,
            test::replaced(meterSource(), "left -= 60", QString("left -= 60 / (minutes + %1)").arg(61 + index))};
}

double timeOfMove(Match& match, const Request& request, int survivals) {
    Move move;
    const Request sent = test::withPlayer(request, match.state());
    const double time = millisecondsOf([&] { move = test::accepted(match.submit(sent)); });
    if (std::ranges::count(move.findings.verdicts, Outcome::Survived, &Verdict::outcome) != survivals)
        throw EngineError("the move did not run every pair");
    return time;
}

} // namespace duel::benchmark
