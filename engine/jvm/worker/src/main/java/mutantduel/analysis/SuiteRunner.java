package mutantduel.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.stream.Stream;

/**
 * Runs a project's tests so that no run depends on an earlier one. It keeps the project's classes, and what the JIT
 * has made of them, for as long as their static state is as it was when they were loaded.
 */
final class SuiteRunner {
    /** The part of a run's input that is always the same. `folders` hold the tests and the resources. */
    record Setup(List<String> folders, List<String> libraries) {}

    /** With `retire`, this JVM is not to be used again. With `untracked`, changes to static state are not all seen. */
    record Output(List<TestRun.Facts> facts, List<Integer> inInitialisers, List<String> copied,
                  List<ProjectProbes.SourceLine> lines, List<ProjectProbes.SourceLine> coveredLines, boolean retire,
                  boolean untracked) {}

    private static final int THREAD_GRACE_MILLIS = 50;
    private static final int MAX_IDLE_THREADS = 200;

    private final Setup setup;
    private final FrameworkLoader frameworks;
    private final SharedResources resources = new SharedResources();
    private final ThreadGroup threads = new ThreadGroup("main");
    private final Set<Thread> idle = new HashSet<>();
    private ProjectLoader loader;
    private List<String> loaded;

    SuiteRunner(Setup setup) {
        this.setup = setup;
        frameworks = new FrameworkLoader(setup.libraries());
        resources.restore();
    }

    Output run(TestRun.Input input) throws Exception {
        if (loader == null || input.fresh() || loader.state.isDirty() || !input.classes().equals(loaded)) {
            load(input);
        }
        ProjectProbes.state = loader.state;
        ProjectProbes.mutant = input.mutant();
        ProjectProbes.maxInitialiserSteps = input.maxInitialiserSteps();
        ProjectProbes.reached = input.switches() == null ? null : new boolean[input.switches()];
        ProjectProbes.reachedInInitialiser = input.switches() == null ? new boolean[0] : new boolean[input.switches()];
        ProjectProbes.TOUCHED.take();
        ProjectProbes.stop = null;

        TestRun run = new TestRun(input, loader, frameworks, resources);
        // A new thread also starts with no thread-locals, such as a stubbing that Mockito has not finished.
        Thread thread = new Thread(threads, run, "main");
        thread.setContextClassLoader(loader);
        thread.start();
        thread.join();
        ProjectProbes.halt(ProjectProbes.Stop.FINISHED);
        if (ProjectProbes.stop == ProjectProbes.Stop.ALLOCATION) {
            // The heap shrinks only after a full collection.
            System.gc();
        }
        if (run.error != null) {
            throw run.error;
        }
        boolean retire = !settleThreads() || run.outOfMemory;
        if (resources.restore() || input.lined() != null) {
            loader.state.markDirty();
        }

        List<Integer> inInitialisers = new ArrayList<>();
        for (int i = 0; i < ProjectProbes.reachedInInitialiser.length; i++) {
            if (ProjectProbes.reachedInInitialiser[i]) {
                inInitialisers.add(i);
            }
        }
        return input.lined() == null
            ? new Output(run.facts, inInitialisers, null, null, null, retire, StaticState.isUntracked())
            : new Output(run.facts, inInitialisers, loader.state.copied(), linesIn(input.lined()),
                         ProjectProbes.LINES.take(), retire, StaticState.isUntracked());
    }

    private void load(TestRun.Input input) throws IOException {
        if (loader != null) {
            loader.close();
        }
        List<String> path = new ArrayList<>(input.classes());
        path.addAll(setup.folders());
        path.addAll(setup.libraries());
        loader = new ProjectLoader(path, frameworks, input.passing() ? path.get(0) : null, input.lined());
        loaded = input.classes();
    }

    /** Also those of classes that no test loaded. */
    private static List<ProjectProbes.SourceLine> linesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                ProjectInstrumenter.numberLines(Files.readAllBytes(file));
            }
        }
        return ProjectProbes.LINES.all();
    }

    /**
     * Ends the threads that the run left behind, and tells whether all have ended or wait for good, as those of a pool
     * do. Nothing can wake those once their classes are dropped.
     */
    private boolean settleThreads() throws InterruptedException {
        Thread[] all = new Thread[threads.activeCount()];
        List<Thread> left = new ArrayList<>(Arrays.asList(all).subList(0, threads.enumerate(all)));
        left.removeIf(thread -> thread instanceof ForkJoinWorkerThread || idle.contains(thread));
        for (Thread thread : left) {
            loader.state.markDirty();
            thread.interrupt();
        }
        for (int waited = 0; waited < THREAD_GRACE_MILLIS && !left.isEmpty(); waited++) {
            Thread.sleep(1);
            left.removeIf(thread
                          -> !thread.isAlive() || (thread.getState() == Thread.State.WAITING &&
                                                   !thread.isInterrupted() && idle.add(thread)));
        }
        return left.isEmpty() && idle.size() < MAX_IDLE_THREADS;
    }
}
