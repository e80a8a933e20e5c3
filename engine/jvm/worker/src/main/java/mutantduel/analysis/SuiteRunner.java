package mutantduel.analysis;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import mutantduel.junit.Framework;
import mutantduel.junit.ProjectFramework;
import mutantduel.runtime.Guard;
import mutantduel.runtime.Isolation;
import mutantduel.runtime.StandardStreams;

/**
 * The job `run-project`: runs a project's tests so that no run depends on an earlier one. A class loader, and with it
 * the JIT's work, is reused for as long as its static state can be put back. project_messages.h explains the messages.
 */
public final class SuiteRunner {
    record Batch(Framework.Version framework, String type, List<String> tests, List<Long> stepsOfTests, long maxSteps) {
        long budgetOf(String key) {
            int index = tests.indexOf(key);
            return index < 0 ? maxSteps : stepsOfTests.get(index);
        }
    }

    enum Mode { REUSED, EXPORT, ORDINARY, DIGEST }

    public record Input(Mode mode, List<String> classes, boolean temporary, boolean fresh, boolean fixesSwitches,
                        boolean filesWereReset, int mutant, List<Batch> batches, long maxBytes,
                        long maxInitialiserSteps, long maxMillis, List<String> sharedState, List<String> watched,
                        boolean survey, int switches, boolean coverage, ClassPath classPath,
                        ProjectFramework.Filter filter, String target) {
        public List<String> libraries() {
            return classPath.libraries();
        }
    }

    /** Each mode fills in a part. */
    public static final class Output {
        List<TestRun.TestRecord> records = List.of();
        List<Initialisers.Initialiser> initialisers = List.of();
        final Set<Integer> methods = new HashSet<>();
        List<ProjectProbes.SourceLine> lines = List.of();
        List<ProjectProbes.SourceLine> coveredLines = List.of();
        long processorTime;
        boolean dropsClasses;
        boolean retire;
        boolean untracked;
        List<String> javaOptions = List.of();
        List<CodeDigests.Digest> digests = List.of();

        private Output() {}
    }

    private record Loaded(ProjectLoader loader, Adapters adapters) {}

    private static final int MAX_IDLE_THREADS = 200;

    private final FrameworkLoader frameworks;
    private final JdkState jdk = new JdkState();
    private final MutantExport export = new MutantExport();
    private final Set<Thread> idle = new HashSet<>();
    /** A class may keep `System.out` from one run to the next. */
    private final StandardStreams.Capture printed = new StandardStreams.Capture();
    private Isolation isolation;
    private ModulePath modules;
    /** Serves the runs that are not `fresh`. */
    private Loaded kept;

    public SuiteRunner(List<String> libraries) {
        frameworks = new FrameworkLoader(libraries, ClassLoader.getPlatformClassLoader());
    }

    public Output run(Input input) throws IOException, InterruptedException, ExecutionException,
                                          ReflectiveOperationException, NoSuchAlgorithmException {
        Output output = new Output();
        if (input.mode() == Mode.REUSED) {
            runInLoader(input, output);
        } else if (input.mode() == Mode.EXPORT) {
            output.javaOptions = export.write(input);
        } else if (input.mode() == Mode.ORDINARY) {
            output.records = OrdinaryRun.run(input);
        } else {
            output.digests = CodeDigests.of(input.classPath());
        }
        return output;
    }

    private void runInLoader(Input input, Output output)
        throws IOException, InterruptedException, ExecutionException, ReflectiveOperationException {
        Loaded earlier = kept;
        Loaded loaded = loadedFor(input);
        StaticState state = loaded.loader().state;
        SystemLoader.loader = loaded.loader();
        TestRun run = new TestRun(input, state, jdk, loaded.adapters());
        long before = processorTime();
        Future<List<TestRun.TestRecord>> records = isolation.run(run, loaded.loader(), 0, printed, input.maxMillis());
        boolean blocks = !records.isDone();
        output.records = blocks ? run.endBy(Guard.Stop.TIME) : records.get();
        output.processorTime = processorTime() - before;
        // Only a full heap harms the JVM. A single request that is too large leaves it nearly empty.
        boolean wasFull = run.outOfMemory && Runtime.getRuntime().totalMemory() > Runtime.getRuntime().maxMemory() / 2;
        if (Guard.stop() == Guard.Stop.ALLOCATION) {
            // The heap shrinks only after a full collection.
            System.gc();
        }
        output.retire = blocks || !endThreads(state) || wasFull || jdk.needsNewJvm();
        output.untracked = StaticState.isUntracked();
        output.methods.addAll(ProjectProbes.ENTERED.take());
        output.methods.addAll(state.enteredByInitialisers);
        if (input.coverage()) {
            output.initialisers = run.initialisers.finished;
            output.lines = linesIn(input.classes());
            output.coveredLines = ProjectProbes.LINES.take();
        }
        isolation.restore();
        if (input.fresh() || run.outOfMemory || output.retire || !state.restore()) {
            drop(loaded);
        } else {
            kept = loaded;
        }
        output.dropsClasses = earlier != null && kept != earlier;
    }

    private Loaded loadedFor(Input input) throws IOException, ReflectiveOperationException {
        if (isolation == null) {
            System.setProperty("java.class.path", ModulePath.joined(input.classPath().entries()));
            isolation = new Isolation();
            modules = input.classPath().javaModule().isEmpty() ? null : new ModulePath(input.classPath());
        }
        if (kept != null) {
            // A class may have made a file when it was loaded, and count on it.
            kept.loader().state.noteChanged(input.filesWereReset() ? List.of(SharedResources.FILES) : List.of());
            if (kept.loader().state.isDirty() || (input.fresh() && jdk.isUsed())) {
                drop(kept);
            }
        }
        return kept != null && !input.fresh()
            ? kept
            : new Loaded(new ProjectLoader(input, frameworks, modules), new Adapters(frameworks, input.filter()));
    }

    private void drop(Loaded loaded) throws IOException, ReflectiveOperationException {
        loaded.loader().close();
        jdk.reset();
        kept = loaded == kept ? null : kept;
    }

    private static long processorTime() {
        return ((OperatingSystemMXBean)ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
    }

    /** All lines, also those of classes that no test loaded. */
    private static List<ProjectProbes.SourceLine> linesIn(List<String> folders) throws IOException {
        for (String folder : folders) {
            for (String file : ClassFiles.in(folder)) {
                ProjectInstrumenter.numberLines(Files.readAllBytes(Path.of(folder, file)));
            }
        }
        return ProjectProbes.LINES.all();
    }

    /**
     * Interrupts the threads that the run left behind. Returns whether all have ended or wait without a time limit, as
     * those of a pool do. Nothing can wake those once their classes are dropped.
     */
    private boolean endThreads(StaticState state) throws InterruptedException {
        List<Thread> left = Isolation.threadsIn(isolation.threads);
        left.removeIf(thread -> thread instanceof ForkJoinWorkerThread || idle.contains(thread));
        for (Thread thread : left) {
            state.markDirty();
            thread.interrupt();
        }
        for (int waited = 0; waited < Isolation.THREAD_GRACE_MILLIS && !left.isEmpty(); waited++) {
            Thread.sleep(1);
            left.removeIf(thread
                          -> !thread.isAlive() || (thread.getState() == Thread.State.WAITING &&
                                                   !thread.isInterrupted() && idle.add(thread)));
        }
        return left.isEmpty() && idle.size() < MAX_IDLE_THREADS;
    }
}
