package mutantduel.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import mutantduel.boot.HashOrder;
import mutantduel.boot.PrivateAccess;
import mutantduel.compiler.Constants;
import mutantduel.junit.Framework;
import mutantduel.junit.Jupiter;
import mutantduel.junit.LeftOutTests;
import mutantduel.junit.Vintage;
import mutantduel.runtime.Guard;
import mutantduel.runtime.Probes;
import mutantduel.runtime.StandardStreams;
import org.mockito.exceptions.misusing.UnnecessaryStubbingException;

/** The job `run`: runs one test class once, within budgets, and says how it ended. test_run.h explains the messages. */
public final class TestRunner implements Framework.Events {
    public record Input(Map<String, String> classes, String test, Framework.Version framework, long steps, long bytes,
                        long stackBytes, int probes, int hashOrder, boolean direct, boolean mocks,
                        boolean allowsUnusedStubs, List<String> leftOut, List<String> traced, List<String> open) {}

    enum End { PASSED, FAILED, SKIPPED, NO_TEST, EXITED, OUT_OF_MEMORY, OVER_BUDGET }

    record Unpassed(String owner, String method, String key, String methodKey, String caseName, boolean skipped,
                    String message, int line) {}

    record Finished(String key, String name, List<String> opened) {}

    record Run(End end, String message, int line, String output, long steps, long bytes, long time,
               List<RunLoader.Mock> mocks, int calls, int[] probes, String state, String printed, List<String> opened,
               boolean usedHashOrder, int tests, List<Unpassed> unpassed, List<Finished> finished) {}

    public record Output(Run run, boolean damaged, boolean retire) {}

    /** With `damaged`, a class that all runs share is unusable: an earlier run ran out of stack or heap loading it. */
    private record Thrown(String message, int line, boolean damaged) {}

    /** `thrown` is null if the test was skipped. */
    private record Event(String methodKey, Throwable thrown) {}

    private static final int MAX_MESSAGE_LENGTH = 2000;
    private static final int MAX_CAUSES = 20;
    private static final String UNUSABLE_CLASS = "Could not initialize class ";
    /** JUnit's warnings would end up in the test's output. The field keeps the logger, and so its level, alive. */
    private static final Logger LOG = Logger.getLogger("org.junit");
    private static Framework jupiter;

    int started;
    boolean skipped;
    /** The first one. A failure in a constructor or a set-up method counts too. */
    Throwable failure;

    private final Input input;
    private final RunLoader loader;
    private final StandardStreams.Capture output = new StandardStreams.Capture();
    /** It ends with the test in which the run was stopped. */
    private final Map<Framework.Place, Event> unpassed = new LinkedHashMap<>();
    private final List<Finished> finished = new ArrayList<>();
    private final Set<String> leftOut;
    /** The test method that is running, or null. */
    private Finished running;
    private boolean stopped;
    private boolean damaged;

    private TestRunner(Input input) {
        this.input = input;
        leftOut = new HashSet<>(input.leftOut());
        Constants constants = new Constants(input.classes());
        loader = new RunLoader(input.classes(), input.test(), (name, bytes) -> {
            byte[] linked = input.open().contains(name) ? constants.inlined(bytes) : bytes;
            byte[] traced = input.traced().contains(name) ? StateTracer.instrument(linked) : linked;
            return input.mocks() ? RunMockMaker.withoutFinal(traced) : traced;
        });
    }

    public static Output run(Input input, GameIsolation isolation) throws InterruptedException {
        TestRunner runner = new TestRunner(input);
        Run run;
        try {
            run = isolation.run(runner::perform, runner.loader, input.stackBytes(), runner.output, 0).get();
        } catch (ExecutionException e) {
            // The heap was too full for the run to say more.
            run = new Run(End.OUT_OF_MEMORY, "", 0, "", 0, 0, 0, List.of(), 0, new int[0], "", "", List.of(), false, 0,
                          List.of(), List.of());
        }
        return new Output(run, runner.damaged, isolation.cleanUp());
    }

    private Run perform() {
        long start = System.nanoTime();
        Guard.begin(input.steps(), input.bytes());
        Probes.begin(input.probes());
        StateTracer.begin();
        HashOrder.begin(input.hashOrder());
        PrivateAccess.take();
        LeftOutTests.set(leftOut);
        try {
            Class<?> test = loader.loadClass(input.test());
            boolean isJUnit4 = input.framework() == Framework.Version.J_UNIT4;
            DirectCall call = input.direct() ? DirectCall.of(test, isJUnit4, leftOut) : null;
            if (call != null) {
                call.run(this);
            } else {
                (isJUnit4 ? new Vintage() : jupiter()).run(test, List.of(), this);
            }
        } catch (Exception | Error e) {
            failure = failure == null ? e : failure;
        }
        return conclude((System.nanoTime() - start) / 1_000_000);
    }

    private static Framework jupiter() {
        if (jupiter == null) {
            LOG.setLevel(Level.OFF);
            jupiter = new Jupiter();
        }
        return jupiter;
    }

    @Override
    public void caseStarted() {
        started++;
    }

    @Override
    public void started(String key, String name) {
        running = new Finished(key, name.substring(name.lastIndexOf('.') + 1), new ArrayList<>());
    }

    @Override
    public void finished() {
        if (running != null && input.probes() > 0) {
            running.opened().addAll(PrivateAccess.take());
            finished.add(running);
        }
        running = null;
    }

    @Override
    public boolean leavesOut(String key) {
        return leftOut.contains(key);
    }

    @Override
    public boolean leavesAnyOut() {
        return !leftOut.isEmpty();
    }

    @Override
    public void unpassed(Supplier<Framework.Place> where, Throwable thrown) {
        Framework.Place place = where.get();
        if (leavesOut(place.key()) || (input.allowsUnusedStubs() && thrown instanceof UnnecessaryStubbingException)) {
            return;
        }
        if (!stopped) {
            unpassed.putIfAbsent(place, new Event(running == null ? place.key() : running.key(), thrown));
        }
        stopped = Guard.stop() != null || thrown instanceof OutOfMemoryError;
        skipped |= thrown == null;
        failure = failure == null ? thrown : failure;
    }

    private Run conclude(long millis) {
        // These come first, since describing an exception may run the player's code.
        boolean usedHashOrder = HashOrder.wasUsed();
        long steps = Guard.steps();
        long bytes = Guard.bytes();
        int calls = Probes.calls();
        String state = Long.toString(StateTracer.hash());
        String printed = Long.toString(StateTracer.printed());

        Thrown first = describe(failure, input.test());
        damaged = first.damaged();
        List<Unpassed> tests = new ArrayList<>();
        unpassed.forEach((place, event) -> {
            Thrown one = describe(event.thrown(), place.owner().replaceFirst("(?<=\\w)\\$.*", ""));
            tests.add(new Unpassed(place.owner(), place.method(), place.key(), event.methodKey(), place.caseName(),
                                   event.thrown() == null, one.message(), one.line()));
        });
        Set<String> opened = new TreeSet<>(PrivateAccess.take());
        finished.forEach(each -> opened.addAll(each.opened()));
        return new Run(end(), first.message(), first.line(), output.take(), steps, bytes, millis, loader.mocks, calls,
                       Probes.reached(), state, printed, List.copyOf(opened), usedHashOrder, started, tests, finished);
    }

    private End end() {
        if (Guard.stop() != null) {
            return Guard.stop() == Guard.Stop.EXIT ? End.EXITED : End.OVER_BUDGET;
        }
        if (failure != null) {
            return failure instanceof OutOfMemoryError ? End.OUT_OF_MEMORY : End.FAILED;
        }
        return skipped ? End.SKIPPED : started == 0 ? End.NO_TEST : End.PASSED;
    }

    private Thrown describe(Throwable thrown, String owner) {
        StringBuilder text = new StringBuilder();
        int line = 0;
        boolean unusable = false;
        try {
            Throwable each = thrown;
            for (int depth = 0; each != null && depth < MAX_CAUSES; each = each.getCause(), depth++) {
                text.append(depth == 0 ? "" : "\n").append(each);
                line = line > 0 ? line : RunLoader.lineIn(owner, each.getStackTrace());
                String message = each instanceof NoClassDefFoundError ? String.valueOf(each.getMessage()) : "";
                unusable |=
                    message.startsWith(UNUSABLE_CLASS) && !loader.defines(message.substring(UNUSABLE_CLASS.length()));
            }
        } catch (RuntimeException | Error e) {
            // The exception is the player's own, and its methods threw.
            text.append(thrown.getClass().getName());
        }
        return new Thrown(text.substring(0, Math.min(text.length(), MAX_MESSAGE_LENGTH)), line, unusable);
    }
}
