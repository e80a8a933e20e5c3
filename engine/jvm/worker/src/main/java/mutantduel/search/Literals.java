package mutantduel.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Makes and varies numbers and strings, drawing on the constants in the code. */
final class Literals {
    private static final List<Number> LIMITS =
        List.of(Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, Integer.MAX_VALUE / 2 + 1, 127,
                128, -128, 255, 256, 32_767, -32_768, 65_535, 65_536, 46_341, 1000, 1L << 32);
    private static final List<Number> FRACTIONS =
        List.of(0.5, -0.5, 0.1, 1.5, 2.5, 0.01, 0.001, 1e-9, 1e9, -0.0, Double.NaN, Double.POSITIVE_INFINITY,
                Double.NEGATIVE_INFINITY, Double.MAX_VALUE, Double.MIN_VALUE);
    private static final List<String> ALPHABETS =
        List.of("abc", "abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnopqrstuvwxyz ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                "0123456789", "aAbBzZ019 ", " .,-_:;/()[]{}<>+*=!?@#'\"\\\t\n\u00e9");
    private static final List<String> WORDS = List.of("a", "b", "c", "d", "e", "f", "", "A", "ab", "abc", " ", "1");
    private static final int MAX_LENGTH = 300;

    final List<Number> numbers = new ArrayList<>(List.of(0, 1));
    final List<String> strings = new ArrayList<>(List.of("a"));
    /** Whether the code reads the standard input, and as what types it takes a line or a word. */
    boolean readsInput;
    final List<Class<?>> inputTypes = new ArrayList<>();
    /** The binary names of the types that an `instanceof` or a pattern asks for. */
    final Set<String> testedTypes = new TreeSet<>();
    private final List<String> examples = new ArrayList<>();
    private final SeededRandom random;
    private List<Long> leads = List.of();
    private int nextLead;

    /** The examples are numbers and texts that somebody has used with the class. */
    Literals(SeededRandom random, List<String> examples) {
        this.random = random;
        for (String example : examples) {
            if (example.matches("-?\\d{1,18}")) {
                numbers.add(Long.valueOf(example));
            } else if (example.matches("-?\\d+\\.\\d+")) {
                numbers.add(Double.valueOf(example));
            }
            this.examples.add(example);
        }
    }

    /** Until the next call, whole numbers are taken from this list in turn, starting at a random place. */
    void follow(List<Long> numbers) {
        leads = numbers;
        nextLead = numbers.isEmpty() ? 0 : random.below(numbers.size());
    }

    Object make(Class<?> boxed) {
        if (!leads.isEmpty() && boxed != String.class && boxed != Boolean.class && !Scalars.isFractional(boxed)) {
            return Scalars.from(boxed, leads.get(nextLead++ % leads.size()));
        }
        if (boxed == String.class) {
            return text();
        }
        if (boxed == Character.class && random.chance(85)) {
            return character();
        }
        if (Scalars.isFractional(boxed) && random.chance(35)) {
            return Scalars.from(boxed, random.chance(50) ? random.pick(FRACTIONS)
                                                         : (Number)(random.between(-200, 2000) / 100.0));
        }
        int roll = random.below(100);
        if (roll < 55) {
            return Scalars.from(boxed, roll < 35   ? random.between(-1, 6)
                                       : roll < 47 ? random.between(-10, 40)
                                                   : random.between(-100, 1000));
        }
        if (roll < 96) {
            Object near = Scalars.from(boxed, random.pick(roll < 88 ? numbers : LIMITS));
            return random.chance(50) ? near : Scalars.moved(near, random.chance(50) ? 1 : -1);
        }
        return Scalars.from(boxed, random.bits() >> random.below(64));
    }

    Object vary(Object scalar) {
        if (scalar instanceof String) {
            String varied = varyText((String)scalar);
            return varied.length() > MAX_LENGTH ? scalar : varied;
        }
        double now = Scalars.numberOf(scalar).doubleValue();
        double constant = random.pick(numbers).doubleValue();
        double[] distances = {1,
                              -1,
                              1,
                              -1,
                              random.between(-10, 10),
                              now,
                              -now / 2,
                              -2 * now,
                              constant,
                              -constant,
                              Math.pow(10, random.below(1 + Long.toString((long)now).length())),
                              now * (constant - 1),
                              Scalars.isFractional(scalar.getClass()) ? random.pick(FRACTIONS).doubleValue()
                                                                      : random.between(-100, 100)};
        return random.chance(30) ? make(scalar.getClass())
                                 : Scalars.moved(scalar, distances[random.below(distances.length)]);
    }

    /** A constant of the code that somebody might type, such as a command. Those with spaces are mostly messages. */
    String word() {
        return random.pick(strings.stream().filter(each -> !each.isEmpty() && each.indexOf(' ') < 0).toList());
    }

    private char character() {
        long constant = random.pick(numbers).longValue() + (random.chance(70) ? 0 : random.between(-1, 1));
        if (constant >= '\t' && constant <= Character.MAX_VALUE && (constant >= ' ' || random.chance(20)) &&
            random.chance(50)) {
            return (char)constant;
        }
        String alphabet = random.chance(30) ? random.pick(strings) + "a" : random.pick(ALPHABETS);
        return alphabet.charAt(random.below(alphabet.length()));
    }

    private String text() {
        if (!examples.isEmpty() && random.chance(15)) {
            return random.pick(examples);
        }
        int roll = random.below(100);
        if (roll < 30) {
            return random.pick(WORDS);
        }
        if (roll < 55) {
            String constant = random.pick(strings);
            return random.chance(30) ? RegexExamples.example(constant, random) : constant;
        }
        if (roll < 62) {
            return String.valueOf(make(random.chance(80) ? Integer.class : Double.class));
        }
        StringBuilder text = new StringBuilder();
        String alphabet = random.pick(ALPHABETS);
        for (int left = random.between(1, roll < 85 ? 12 : 4); left > 0; left--) {
            text.append(roll < 78   ? alphabet.charAt(random.below(alphabet.length()))
                        : roll < 85 ? character()
                                    : (Object)piece());
        }
        return text.toString();
    }

    private String piece() {
        int roll = random.below(10);
        return roll < 1 ? random.pick(strings)
        : roll < 4      ? word()
        : roll < 8      ? String.valueOf(character())
        : roll < 9      ? random.pick(WORDS)
                        : String.valueOf(random.below(300));
    }

    private String varyText(String text) {
        int from = random.between(0, text.length());
        int next = Math.min(text.length(), from + 1);
        int to = random.between(from, text.length());
        switch (random.below(14)) {
        case 0:
            return text();
        case 1:
            return text.substring(0, from) + text.substring(random.chance(60) ? next : to);
        case 2:
            return text.substring(0, to) + text.substring(from, to).repeat(random.between(0, 3)) + text.substring(from);
        case 3:
            return random.chance(50) ? text.toUpperCase() : text.toLowerCase();
        case 4:
            return text + piece();
        case 5:
            return piece() + text;
        case 6:
        case 7:
            return text.substring(0, from) + piece() + text.substring(from);
        case 8:
            return text + " " + piece();
        case 9:
            return piece() + " " + text;
        case 10:
            return text.substring(0, from) + text + text.substring(random.chance(60) ? next : to);
        case 11:
            // Repeats what stands around a part, as nested brackets do.
            return text.substring(0, from) +
                text.substring(random.between(0, from), random.between(to, text.length())) + text.substring(to);
        default:
            return text.substring(0, from) + character() + text.substring(next);
        }
    }
}
