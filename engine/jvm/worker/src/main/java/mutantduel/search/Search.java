package mutantduel.search;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mutantduel.boot.HashOrder;
import mutantduel.game.GameIsolation;
import mutantduel.runtime.StandardStreams;
import mutantduel.search.PlanRunner.Trace;
import org.objectweb.asm.tree.ClassNode;

/**
 * The job `search`: looks for a plan on which a mutant differs from the class or, with no mutant, one that reaches a
 * probe. Its budget is a count, so a seed gives the same search on any machine. search.h explains the messages.
 */
public final class Search {
    public record Input(Map<String, String> classes, List<String> own, Map<String, String> mutant, int probe, long seed,
                        long effort, long extraEffort, long millis, int maxCalls, boolean mocks, boolean records,
                        List<Long> leads, List<String> examples) {}

    public record Output(boolean callable, boolean reached, long tries, long effort, PlanWriter.Output plan,
                         List<String> alikeMethods, boolean retire) {}

    private static final long STEPS_A_TRY = 20_000;
    private static final long STEPS_ON_MUTANT = 1_000_000;
    private static final long STACK_BYTES = 1 << 20;
    /** Effort is kept in steps: a try of a short plan counts as this many, and each value of a plan as a tenth. */
    private static final long STEPS_AN_EFFORT = 1000;
    /** A search also ends when the program has allocated this much for each unit of its effort. */
    private static final long BYTES_AN_EFFORT = 16_000;
    /** For each point of a finding's oddness, so much more is spent on looking for a plainer one. */
    private static final long EFFORT_FOR_PLAINER = 1000;
    private static final int FRESH_TRIES = 60;
    private static final int TRIES_A_LEAD = 60;

    private final long start = System.nanoTime();
    private final Input input;
    private final SeededRandom random;
    private final Api api;
    private final Literals literals;
    private final Variation variation;
    private final DistanceSearch distances;
    private final PlanRunner onClass;
    private final PlanRunner onMutant;
    /** The mutant differs outside the methods that a call runs, as in a constant or a static initialiser. */
    private final boolean differsAnywhere;
    /** All tries; those that reach the target; and those where the mutant takes another branch or has another state. */
    private final Corpus explored;
    private final Corpus reaching;
    private final Corpus infected;
    /** Those that reach the target, and in which nothing throws: the valid inputs of a parser. */
    private final Corpus valid;
    /** Those where the other state gets as far as a comparison, though not yet to another branch. */
    private final Corpus spreading;
    private final StatesReached states = new StatesReached();
    private final ExhaustiveRun exhaustive;
    /** What each member has spent on tries that it kept from ending. */
    private final Map<Object, Long> wasted = new HashMap<>();
    private List<String> alikeMethods = List.of();
    private long spent;
    private long bytes;
    private long tries;
    private long effortUntilFound;
    private boolean callable;
    private boolean reached;
    private Finding best;
    private int oddness;
    private PlanWriter.Output written;

    public static Output run(Input input, GameIsolation isolation) throws InterruptedException, ExecutionException {
        Search done =
            isolation.run(() -> new Search(input).search(), null, STACK_BYTES, new StandardStreams.Capture(), 0).get();
        return new Output(done.callable, done.reached, done.tries, done.effortUntilFound, done.written,
                          done.alikeMethods, isolation.cleanUp());
    }

    private Search(Input input) throws ClassNotFoundException {
        this.input = input;
        random = new SeededRandom(input.seed());
        literals = new Literals(random, input.examples());
        SearchInstrumenter instrumenter = new SearchInstrumenter(literals);
        Map<String, ClassNode> classes = Program.read(input.classes());
        Map<String, ClassNode> mutant = Program.read(input.mutant());
        Map<String, String> before = Program.codeOf(classes);
        Map<String, String> after = mutant.isEmpty() ? before : Program.codeOf(mutant);
        Predicate<String> changed = key -> !Objects.equals(before.get(key), after.get(key));
        differsAnywhere = !mutant.isEmpty() &&
                          (before.keySet().stream().noneMatch(changed) || Program.constantsDiffer(classes, mutant) ||
                           after.keySet().stream().anyMatch(key -> changed.test(key) && key.contains("<clinit>")));
        exhaustive = new ExhaustiveRun(input, classes, mutant,
                                       before.keySet().stream().filter(changed).collect(Collectors.toSet()));
        classes.values().forEach(type -> instrumenter.add(type, key -> true, changed, input.probe()));
        // Values are made of the class's types, and a mutant may have others.
        List<String> tested = List.copyOf(literals.testedTypes);
        mutant.values().forEach(type -> instrumenter.add(type, changed, key -> false, -1));
        Comparisons.prepare(instrumenter.sites);
        explored = new Corpus(instrumenter.sites);
        reaching = new Corpus(instrumenter.sites);
        infected = new Corpus(instrumenter.sites);
        valid = new Corpus(instrumenter.sites);
        spreading = new Corpus(instrumenter.sites);

        Program program = new Program(classes);
        api = new Api(program.load(input.own()), program.load(classes.keySet()), program.load(tested));
        Generator generator = new Generator(api, literals, random, input.mocks());
        variation = new Variation(generator, literals, random, input.maxCalls());
        distances = new DistanceSearch(random, generator, this::attempt);
        onClass = new PlanRunner(program, 0, input, api);
        onMutant = mutant.isEmpty() ? null : new PlanRunner(new Program(mutant), 1, input, api);
    }

    private Search search() throws ClassNotFoundException {
        callable =
            !api.subjects.isEmpty() ||
            api.entries.stream().anyMatch(member -> member.kind != Member.Kind.CONSTRUCTOR || !member.inputs.isEmpty());
        onClass.run(Plan.EMPTY, STEPS_A_TRY);
        alikeMethods = exhaustive.alikeMethods(api.loader, onClass, onMutant);
        for (int left = TRIES_A_LEAD * input.leads().size(); left > 0 && callable && !isDone(); left--) {
            literals.follow(input.leads());
            attempt(variation.fresh());
        }
        literals.follow(List.of());
        while (!(api.entries.isEmpty() && api.subjects.isEmpty()) && !isDone()) {
            explore();
        }
        if (best == null) {
            effortUntilFound = spent / STEPS_AN_EFFORT;
        } else {
            wasted.clear();
            best = Shrinker.shrink(best, this::evaluate);
            Finding shown = onMutant == null ? withSomethingToAssert(best) : best;
            written = PlanWriter.write(shown, Rationale.of(shown.written(), plan -> evaluate(plan) != null));
        }
        return this;
    }

    private boolean isDone() {
        long effort = spent / STEPS_AN_EFFORT;
        return !alikeMethods.isEmpty() ||
            (input.millis() > 0 && System.nanoTime() - start > input.millis() * 1_000_000) ||
            Math.max(effort, bytes / BYTES_AN_EFFORT) >=
                input.effort() + (spreading.isEmpty() ? 0 : input.extraEffort()) ||
            (best != null && effort >= effortUntilFound + EFFORT_FOR_PLAINER * oddness);
    }

    private void explore() {
        if (tries < FRESH_TRIES || explored.isEmpty() || random.chance(4)) {
            attempt(variation.fresh());
            return;
        }
        if (best != null && random.chance(40)) {
            attempt(variation.vary(best.plan()));
            return;
        }
        if (random.chance(12) && !states.isEmpty()) {
            Plan toState = states.pick(random);
            attempt(variation.withCall(toState, toState.length(), false));
            return;
        }
        Corpus corpus = !spreading.isEmpty() && random.chance(25)  ? spreading
                        : !infected.isEmpty() && random.chance(45) ? infected
                        : !valid.isEmpty() && random.chance(30)    ? valid
                        : !reaching.isEmpty() && random.chance(75) ? reaching
                                                                   : explored;
        Plan nearMiss = random.chance(20) ? corpus.pickNearMiss(random) : null;
        Plan plan = nearMiss != null ? nearMiss : corpus.pick(random);
        if (random.chance(nearMiss != null ? 40 : 5)) {
            distances.minimise(plan, corpus, false);
        } else if (random.chance(4)) {
            distances.minimise(variation.withCall(plan, plan.length(), false), corpus, true);
        } else if (!states.isEmpty() && random.chance(corpus == spreading ? 40 : 3)) {
            attempt(variation.joined(plan, random.chance(50) ? states.pick(random) : explored.pick(random)));
        } else if (corpus == infected && random.chance(60)) {
            attempt(variation.withQuery(random.chance(40) ? plan : variation.vary(plan)));
        } else {
            attempt(variation.vary(plan));
        }
    }

    private void attempt(Plan plan) {
        Finding found = evaluate(plan);
        // A difference that changes from run to run, such as an identity hash, does not count.
        if (found != null && (best == null || found.oddness() < oddness) && found.agreesWith(evaluate(plan))) {
            effortUntilFound = best == null || best.isLastResort() ? spent / STEPS_AN_EFFORT : effortUntilFound;
            best = found;
            oddness = found.oddness();
        }
    }

    private Finding evaluate(Plan plan) {
        Comparisons.clear();
        int size = plan.size();
        tries++;
        spent += STEPS_AN_EFFORT / 2 + size * STEPS_AN_EFFORT / 20;
        if (plan.length() == 0 || size > 40 * input.maxCalls() || plan.steps().stream().anyMatch(this::isWasteful) ||
            plan.places(this::isCallIntoClass).size() > input.maxCalls()) {
            return null;
        }
        // Class and mutant get the same identity hashes. Each try gets new ones, so `attempt` sees a dependence on
        // them.
        HashOrder.numberFrom((int)tries);
        Trace expected = onClass.run(plan, STEPS_A_TRY);
        spent += 3 * (expected.steps + expected.resetSteps);
        bytes += expected.bytes;
        if (expected.brokenAt >= 0) {
            if (!Comparisons.reachedTarget && !differsAnywhere) {
                wasted.merge(plan.steps().get(expected.brokenAt).value().data(), 3 * expected.steps, Long::sum);
            }
            return null;
        }
        Finding found = null;
        Plan kept = withoutIdleSteps(plan, expected);
        states.consider(onClass.roughState(), kept, size);
        if (expected.reachedAt >= 0 || differsAnywhere) {
            reached = true;
            favour(plan, expected.reachedAt);
            found = onMutant == null
                        ? new Finding(plan, expected, expected.reachedAt, false, expected.results[expected.reachedAt],
                                      expected.results[expected.reachedAt])
                        : compare(plan, expected, kept, size);
            reaching.consider(kept, size);
            if (!expected.hasThrown()) {
                valid.consider(kept, size);
            }
        }
        explored.consider(kept, size);
        return found;
    }

    private Finding compare(Plan plan, Trace expected, Plan kept, int size) {
        long state = onClass.stateHash();
        HashOrder.numberFrom((int)tries);
        Trace actual = onMutant.run(plan, Math.max(STEPS_ON_MUTANT, 100 * expected.steps));
        spent += actual.steps + actual.resetSteps;
        bytes += actual.bytes;
        if (Comparisons.tooCostly) {
            return null;
        }
        if (actual.brokenAt < 0 && (actual.path != expected.path || onMutant.stateHash() != state)) {
            infected.consider(kept, size);
            if (actual.path == expected.path && actual.operands != expected.operands) {
                spreading.consider(kept, size);
            }
        }
        return Finding.between(plan, expected, actual);
    }

    /** A member may waste a twentieth of the search. */
    private boolean isWasteful(Plan.Step step) {
        return step.value().kind() == Value.Kind.CALL &&
            wasted.getOrDefault(step.value().data(), 0L) > 10 * STEPS_A_TRY + spent / 20;
    }

    private boolean isCallIntoClass(Value value) {
        return value.kind() == Value.Kind.CALL && api.isOwn(value.member()) &&
            !(value.member().reflected instanceof Field);
    }

    private void favour(Plan plan, int index) {
        Value step = index < 0 ? null : plan.steps().get(index).value();
        if (step != null && isCallIntoClass(step) && !variation.favourites.contains(step.member())) {
            variation.favourites.add(step.member());
        }
    }

    private static Plan withoutIdleSteps(Plan plan, Trace trace) {
        List<Plan.Step> steps = new ArrayList<>();
        for (int i = 0; i < plan.length(); i++) {
            if (trace.results[i] != PlanRunner.SKIPPED) {
                steps.add(plan.steps().get(i));
            }
        }
        return new Plan(steps);
    }

    /**
     * A plan that only reaches a probe may end in a call with no result to assert. Then the test asserts the printed
     * text, or else the result of an added query.
     */
    private Finding withSomethingToAssert(Finding found) {
        Predicate<Value> tells =
            seen -> seen.kind() != Value.Kind.NULL && seen.kind() != Value.Kind.OBJECT && seen != PlanRunner.SKIPPED;
        for (Value printed : found.onClass().printed) {
            if (!tells.test(found.expected()) && printed != null && !printed.parts().get(0).data().equals("")) {
                return new Finding(found.plan(), found.onClass(), found.plan().length() - 1, true, printed, printed);
            }
        }
        for (int attempt = 0; attempt < FRESH_TRIES && !tells.test(found.expected()); attempt++) {
            Plan plan = variation.withQuery(found.plan());
            Finding longer = evaluate(plan);
            Value seen = longer == null ? PlanRunner.SKIPPED : longer.onClass().results[plan.length() - 1];
            if (tells.test(seen) && seen.kind() != Value.Kind.THROWN && plan.length() == found.plan().length() + 1) {
                return new Finding(plan, longer.onClass(), plan.length() - 1, false, seen, seen);
            }
        }
        return found;
    }
}
