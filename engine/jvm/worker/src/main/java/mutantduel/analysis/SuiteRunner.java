package mutantduel.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinWorkerThread;
import mutantduel.junit.Framework;
import mutantduel.junit.ProjectFramework;
import mutantduel.runtime.Guard;
import mutantduel.runtime.Isolation;
import mutantduel.runtime.StandardStreams;

/**
 * The job `run-project`: runs a project's tests so that no run depends on an earlier one. A class loader, and with it
 * the JIT's work, is reused until a test changes static state. project_messages.h explains the messages.
 */
public final class SuiteRunner {
    record Batch(Framework.Version framework, String type, List<String> tests, long maxSteps) {}

    enum Mode { REUSED, EXPORT, ORDINARY }

    public record Input(Mode mode, List<String> classes, boolean temporary, boolean fresh, int mutant,
                        List<Batch> batches, long maxBytes, long maxInitialiserSteps, boolean survey, int switches,
                        boolean coverage, ClassPath classPath, ProjectFramework.Filter filter, String target) {
        public List<String> libraries() {
            return classPath.libraries();
        }
    }

    public record Output(List<TestRun.TestRecord> records, List<Integer> inInitialisers, List<String> copied,
                         List<ProjectProbes.SourceLine> lines, List<ProjectProbes.SourceLine> coveredLines,
                         boolean retire, boolean untracked, List<String> javaOptions) {}

    private static final int MAX_IDLE_THREADS = 200;

    private final FrameworkLoader frameworks;
    private final JdkState jdk = new JdkState();
    private final MutantExport export = new MutantExport();
    private final Set<Thread> idle = new HashSet<>();
    private Isolation isolation;
    private ModulePath modules;
    private ProjectLoader loader;
    private Adapters adapters;
    private List<String> loaded;

    public SuiteRunner(List<String> libraries) {
        frameworks = new FrameworkLoader(libraries, ClassLoader.getPlatformClassLoader());
    }

    public Output run(Input input)
        throws IOException, InterruptedException, ExecutionException, ReflectiveOperationException {
        if (input.mode() == Mode.REUSED) {
            return runInLoader(input);
        }
        boolean exports = input.mode() == Mode.EXPORT;
        return new Output(exports ? List.of() : OrdinaryRun.run(input), List.of(), List.of(), List.of(), List.of(),
                          !exports, false, exports ? export.write(input) : List.of());
    }

    private Output runInLoader(Input input)
        throws IOException, InterruptedException, ExecutionException, ReflectiveOperationException {
        if (isolation == null) {
            System.setProperty("java.class.path", ModulePath.joined(input.classPath().entries()));
            isolation = new Isolation();
            modules = input.classPath().javaModule().isEmpty() ? null : new ModulePath(input.classPath());
        }
        if (loader == null || input.fresh() || loader.state.isDirty() || !input.classes().equals(loaded)) {
            if (loader != null) {
                loader.close();
                jdk.reset();
            }
            loader = new ProjectLoader(input, frameworks, modules);
            adapters = new Adapters(frameworks, input.filter());
            loaded = input.classes();
        }
        ProjectProbes.begin(input, loader.state);
        TestRun run = new TestRun(input, loader.state, jdk, adapters, isolation.usual);
        List<TestRun.TestRecord> records = isolation.run(run, loader, 0, new StandardStreams.Capture()).get();
        if (Guard.stop() == Guard.Stop.ALLOCATION) {
            // The heap shrinks only after a full collection.
            System.gc();
        }
        boolean retire = !endThreads() || run.outOfMemory || jdk.needsNewJvm();
        boolean covers = input.coverage();
        if (covers || !SharedResources.changedSince(isolation.usual).isEmpty()) {
            loader.state.markDirty();
        }
        isolation.restore();
        return new Output(records, ProjectProbes.takeReachedInInitialisers(),
                          covers ? loader.state.copied() : List.of(), covers ? linesIn(input.classes()) : List.of(),
                          covers ? ProjectProbes.LINES.take() : List.of(), retire, StaticState.isUntracked(),
                          List.of());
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
    private boolean endThreads() throws InterruptedException {
        List<Thread> left = Isolation.threadsIn(isolation.threads);
        left.removeIf(thread -> thread instanceof ForkJoinWorkerThread || idle.contains(thread));
        for (Thread thread : left) {
            loader.state.markDirty();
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
