package mutantduel.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mutantduel.search.Plan.Place;
import mutantduel.search.Value.Kind;

/** Shifts one value of a plan until the distance between the two operands of some comparison is zero. */
final class DistanceSearch {
    private static final int MAX_ROUNDS = 8;
    private static final int MAX_LENGTH = 300;
    private static final Pattern DIGITS = Pattern.compile("\\d{1,15}");

    private final SeededRandom random;
    private final Generator generator;
    private final Consumer<Plan> attempt;

    /** `attempt` tries a plan, and leaves its {@link Comparisons}. */
    DistanceSearch(SeededRandom random, Generator generator, Consumer<Plan> attempt) {
        this.random = random;
        this.generator = generator;
        this.attempt = attempt;
    }

    /** With `atEnd`, it shifts a value of the last step, and goes by the last operands instead of the nearest. */
    void minimise(Plan plan, Corpus corpus, boolean atEnd) {
        attempt.accept(plan);
        List<Place> places = plan.places(
            value -> value.kind() == Kind.SCALAR || value.kind() == Kind.ARRAY || value.kind() == Kind.COLLECTION);
        places.removeIf(place -> atEnd && place.step() < plan.length() - 1);
        if (places.isEmpty() || Comparisons.touchedCount == 0) {
            return;
        }
        if (!Comparisons.TEXTS.isEmpty() && random.chance(35)) {
            substituteText(plan, places);
            return;
        }
        Comparisons.Operands operands = atEnd ? Comparisons.last : Comparisons.nearest;
        int site = -1;
        for (int draw = 0; draw < 6 && (site < 0 || operands.gap[site] == 0 || !(atEnd || corpus.isOpen(site)));
             draw++) {
            site = Comparisons.touched[random.below(Comparisons.touchedCount)];
        }
        double operand = random.chance(70) ? operands.left[site] : operands.right[site];
        Place place = random.pickLate(places);
        for (int draw = 0; draw < 4 && !holds(plan.at(place), operand); draw++) {
            place = random.pickLate(places);
        }
        closeGap(operands, site, shiftedPlans(plan, place, operand, random.pickLate(places)));
    }

    /** Now and then a second number is shifted the same or the opposite way, to keep a sum or a difference as it is. */
    private DoubleFunction<Plan> shiftedPlans(Plan plan, Place place, double operand, Place second) {
        generator.before(plan, place.step());
        DoubleFunction<Value> shifts = shiftsOf(plan.at(place), operand);
        Value other = plan.at(second);
        int along =
            Variation.isNumber(other) && !second.equals(place) && random.chance(35) ? (random.chance(50) ? 1 : -1) : 0;
        return shift -> {
            Plan both =
                along == 0 ? plan : plan.with(second, other.withData(Scalars.moved(other.data(), along * shift)));
            return both.with(place, shifts.apply(shift)).splice(place.step(), place.step(), generator.added());
        };
    }

    /** The secant method: exact at once where the gap is linear in the value, and soon where it is smooth. */
    private void closeGap(Comparisons.Operands operands, int site, DoubleFunction<Plan> shifted) {
        double firstGap = operands.gap[site];
        double shift = 0;
        double gap = firstGap;
        double next = random.chance(50) ? -gap : random.chance(50) ? 1 : random.between(-50, 50);
        for (int round = 0; round < MAX_ROUNDS && gap != 0 && next != shift && Double.isFinite(next); round++) {
            attempt.accept(shifted.apply(next));
            if (Comparisons.seen[site] == 0 || operands.gap[site] == gap) {
                return;
            }
            double slope = (operands.gap[site] - gap) / (next - shift);
            shift = next;
            gap = operands.gap[site];
            next = shift - gap / slope;
        }
        if (Math.abs(gap) < Math.abs(firstGap) || gap == 0) {
            attempt.accept(shifted.apply(shift + 1));
            attempt.accept(shifted.apply(shift - 1));
        }
    }

    private static boolean holds(Value value, double operand) {
        if (value.data() instanceof String && value.kind() == Kind.SCALAR) {
            return value.data().toString().indexOf((int)operand) >= 0 || value.data().toString().length() == operand;
        }
        return (Variation.isNumber(value) ? Scalars.numberOf(value.data()).doubleValue() : value.parts().size()) ==
            operand;
    }

    /**
     * The value as a function of how far one number in it is shifted: itself, its size, a character or digits in it.
     */
    private DoubleFunction<Value> shiftsOf(Value value, double operand) {
        if (value.isContainer()) {
            return shift -> resized(value, clamp(value.parts().size() + shift, Variation.MAX_ELEMENTS));
        }
        if (Variation.isNumber(value)) {
            return shift -> value.withData(Scalars.moved(value.data(), shift));
        }
        String text = value.data().toString();
        List<MatchResult> numbers = DIGITS.matcher(text).results().toList();
        if (!numbers.isEmpty() && random.chance(40)) {
            MatchResult number = random.pick(numbers);
            return shift
                -> value.withData(text.substring(0, number.start()) +
                                  Math.round(Long.parseLong(number.group()) + shift) + text.substring(number.end()));
        }
        if (text.isEmpty() || (text.length() == operand ? random.chance(80) : random.chance(15))) {
            String padded = text + (text.isEmpty() ? "a" : text.substring(text.length() - 1)).repeat(MAX_LENGTH);
            return shift -> value.withData(padded.substring(0, clamp(text.length() + shift, MAX_LENGTH)));
        }
        int from = random.below(text.length());
        int at = text.indexOf((int)operand, from) >= 0 ? text.indexOf((int)operand, from) : from;
        return shift
            -> value.withData(text.substring(0, at) +
                              (char)clamp(text.charAt(at) + shift, Character.MIN_SURROGATE - 1) +
                              text.substring(at + 1));
    }

    private static int clamp(double value, int most) {
        return (int)Math.max(0, Math.min(most, Math.round(value)));
    }

    private Value resized(Value container, int size) {
        Value resized = container.withParts(container.parts().subList(0, Math.min(size, container.parts().size())));
        while (resized.parts().size() < size) {
            resized = generator.withElement(resized, size, 1);
        }
        return resized;
    }

    /** Where the code compared one text with another, puts the other into the plan in its place. */
    private void substituteText(Plan plan, List<Place> places) {
        int index = random.below(Comparisons.TEXTS.size());
        String seen = Comparisons.TEXTS.get(index);
        String wanted = Comparisons.TEXTS.get(index ^ 1);
        List<Place> texts = new ArrayList<>(places);
        texts.removeIf(place -> plan.at(place).kind() != Kind.SCALAR || Variation.isNumber(plan.at(place)));
        if (texts.isEmpty() || wanted.length() > MAX_LENGTH) {
            return;
        }
        Place place = random.pickLate(texts);
        String text = plan.at(place).data().toString();
        int at = Math.max(0, text.toLowerCase().indexOf(seen.toLowerCase()));
        String head = text.substring(0, Math.min(at, text.length()));
        String tail = text.substring(Math.min(at + seen.length(), text.length()));
        String middle = text.substring(head.length(), text.length() - tail.length());
        int kept = Math.max(0, middle.length() - wanted.length());
        for (String put :
             List.of(wanted, wanted + middle, middle + wanted, wanted + middle.substring(middle.length() - kept),
                     middle.substring(0, kept) + wanted)) {
            attempt.accept(plan.with(place, plan.at(place).withData(head + put + tail)));
        }
    }
}
