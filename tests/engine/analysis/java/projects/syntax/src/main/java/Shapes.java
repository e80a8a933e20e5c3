import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Places where a switch between mutants could change what the code means. */
public class Shapes {
    record Span(int from, int to) {
        Span {
            if (from > to) throw new IllegalArgumentException();
        }
    }

    private final int size;
    private final List<String> log = new ArrayList<>(List.of("a"));

    Shapes() {
        this(1 + 2);
    }

    Shapes(int size) {
        this.size = size;
    }

    String text(Object value, boolean flag, char letter) {
        if (!(value instanceof String word) || word.isEmpty()) return "none";
        byte small = 1;
        Object picked = flag ? 65 : letter;
        log.add(word
                .trim() // A comment inside the expression.
                .toUpperCase());
        return "" + picked + -small + ("a" + "b" == "ab") + log;
    }

    Integer boxed(Integer value) {
        IntSupplier twice = () -> size * 2;
        return twice.getAsInt() > 6 ? null : value;
    }

    int walk(int[] steps) {
        int sum;
        outer:
        for (int step : steps)
            if (step < 0) break outer; else if (step == 0) log.clear();
        switch (steps.length) {
        case 0:
            sum = 0;
            break;
        default:
            sum = switch (steps[0]) { case 1 -> 10; default -> { yield (size - 1); } };
        }
        return sum + log.size();
    }
}
