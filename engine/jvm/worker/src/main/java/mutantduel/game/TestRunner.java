package mutantduel.game;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mutantduel.boot.HashOrder;
import mutantduel.boot.PrivateAccess;
import mutantduel.compiler.Constants;
import mutantduel.runtime.Guard;
import mutantduel.runtime.Isolation;
import org.objectweb.asm.ClassReader;

/** Runs one test class once, within budgets, and says how it ended. */
public final class TestRunner {
    /**
     * `traced` names the classes whose state is to be hashed, and `open` those that were compiled without the values of
     * {@link Constants}. `mocks`: the test uses Mockito. `direct` allows a {@link DirectCall}.
     */
    public record Input(Map<String, String> classes, String test, int junit, long steps, long bytes, long stackBytes,
                        int probes, List<String> traced, List<String> open, boolean mocks, boolean direct,
                        boolean allowsUnusedStubs, int hashOrder) {}

    /** See `UnpassedTest` in test_run.h. */
    record Unpassed(String owner, String method, boolean skipped, String message, int line) {}

    /** See `Run` in test_run.h. */
    public static final class Output {
        String end;
        String message;
        int line;
        long steps;
        long bytes;
        int calls;
        String state;
        String printed;
        List<String> opened;
        boolean usedHashOrder;
        int[] probes;
        int tests;
        List<Unpassed> unpassed = new ArrayList<>();
        List<RunLoader.Mock> mocks;
        Isolation.Traces traces;
        /** A class that all runs share is unusable, because an earlier run ran out of stack or heap while it loaded. */
        boolean damaged;
    }

    private static final int MAX_MESSAGE_LENGTH = 2000;
    private static final int MAX_CAUSES = 20;
    private static final String UNUSABLE_CLASS = "Could not initialize class ";

    private final Isolation isolation;
    private final JUnit junit = new JUnit();

    public TestRunner(Isolation isolation) {
        this.isolation = isolation;
    }

    public Output run(Input input) throws IOException, InterruptedException {
        Constants constants = new Constants(input.classes());
        RunLoader loader = new RunLoader(input.classes(), input.test(), bytes -> {
            String name = new ClassReader(bytes).getClassName().replace('/', '.');
            byte[] linked = input.open().contains(name) ? constants.inlined(bytes) : bytes;
            byte[] traced = input.traced().contains(name) ? StateTracer.instrument(linked) : linked;
            return input.mocks() ? RunMockMaker.withoutFinal(traced) : traced;
        });
        Output output = new Output();
        // This stands if the heap is too full for the run to say more.
        output.end = "out-of-memory";
        Runnable guarded = () -> {
            Guard.begin(input.steps(), input.bytes(), input.probes());
            StateTracer.begin();
            HashOrder.begin(input.hashOrder());
            PrivateAccess.take();
            JUnit.Report report = new JUnit.Report();
            try {
                Class<?> test = loader.loadClass(input.test());
                DirectCall call = input.direct() ? DirectCall.of(test, input.junit()) : null;
                if (call != null) {
                    call.run(report);
                } else if (input.junit() == 4) {
                    junit.runJUnit4(test, input.allowsUnusedStubs(), report);
                } else {
                    junit.runJUnit5(test, report);
                }
            } catch (Exception | Error e) {
                report.fail(e);
            }
            conclude(report, loader, output);
        };
        output.traces = isolation.run(guarded, loader, input.stackBytes());
        return output;
    }

    private static void conclude(JUnit.Report report, RunLoader loader, Output output) {
        output.usedHashOrder = HashOrder.wasUsed();
        output.steps = Guard.steps();
        output.bytes = Guard.bytes();
        output.calls = Guard.calls();
        output.state = Long.toString(StateTracer.hash());
        output.printed = Long.toString(StateTracer.printed());
        if (report.failure != null) {
            describe(report.failure, loader, output);
        }
        output.tests = report.started;
        report.unpassed.forEach((place, thrown) -> {
            Output one = new Output();
            describe(thrown, loader, one);
            output.unpassed.add(new Unpassed(place.owner(), place.method(), thrown == null, one.message, one.line));
        });
        output.end = endOf(report, Guard.finish());
        boolean[] reached = Guard.probes();
        output.probes = IntStream.range(0, reached.length).filter(probe -> reached[probe]).toArray();
        output.mocks = loader.mocks;
        output.opened = PrivateAccess.take();
    }

    private static String endOf(JUnit.Report report, Guard.Stop stop) {
        if (stop != null) {
            return stop == Guard.Stop.EXIT ? "exited" : "over-budget";
        }
        if (report.failure != null) {
            return report.failure instanceof OutOfMemoryError ? "out-of-memory" : "failed";
        }
        return report.skipped ? "skipped" : report.started == 0 ? "no-test" : "passed";
    }

    private static void describe(Throwable failure, RunLoader loader, Output output) {
        StringBuilder text = new StringBuilder();
        try {
            Throwable each = failure;
            for (int depth = 0; each != null && depth < MAX_CAUSES; each = each.getCause(), depth++) {
                text.append(depth == 0 ? "" : "\n").append(each);
                output.line = output.line > 0 ? output.line : loader.testLine(each.getStackTrace());
                String message = each instanceof NoClassDefFoundError ? String.valueOf(each.getMessage()) : "";
                output.damaged |=
                    message.startsWith(UNUSABLE_CLASS) && !loader.defines(message.substring(UNUSABLE_CLASS.length()));
            }
        } catch (RuntimeException | Error e) {
            // An exception of the player's runs the player's code to describe itself.
            text.append(failure.getClass().getName());
        }
        output.message = text.substring(0, Math.min(text.length(), MAX_MESSAGE_LENGTH));
    }
}
