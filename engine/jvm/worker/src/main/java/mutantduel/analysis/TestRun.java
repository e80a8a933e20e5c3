package mutantduel.analysis;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import mutantduel.junit.Framework;
import mutantduel.junit.ProjectFramework;
import mutantduel.runtime.Guard;

/** One run of some tests, and what each of them did. */
final class TestRun implements Framework.Events, Callable<List<TestRun.TestRecord>> {
    /** See `TestRecord` in project_messages.h. It is filled in while the test runs. */
    static final class TestRecord {
        int batch;
        String key = "";
        String name = "";
        String failure;
        Guard.Stop stop;
        boolean unrunnable;
        long steps;
        long bytes;
        long nanos;
        final Set<Integer> reached = new TreeSet<>();
        final Set<String> touched = new TreeSet<>();
        final Set<String> changed = new TreeSet<>();
    }

    private static final int MAX_TRACE_LINES = 12;
    /** A test that ends sooner is not worth a new survey in a quicker JVM, however many steps it takes. */
    private static final long LEAST_NANOS_IN_SURVEY = 5_000_000_000L;

    boolean outOfMemory;
    Initialisers initialisers;

    private final SuiteRunner.Input input;
    private final StaticState state;
    private final ClassLoader loader;
    private final JdkState jdk;
    private final Adapters adapters;
    private final boolean survey;
    private final Set<String> watched;
    private final List<TestRecord> records = new ArrayList<>();
    private final Map<String, TestRecord> ofBatch = new LinkedHashMap<>();
    private int batch;
    private TestRecord current = new TestRecord();
    private TestRecord previous = current;
    private boolean failed;
    private Thread thread;
    private Settings settings;
    private long since;
    private long files;

    TestRun(SuiteRunner.Input input, StaticState state, JdkState jdk, Adapters adapters) {
        this.input = input;
        this.state = state;
        loader = state.loader;
        this.jdk = jdk;
        this.adapters = adapters;
        survey = input.survey();
        watched = new HashSet<>(input.sharedState());
        watched.addAll(input.watched());
    }

    @Override
    public List<TestRecord> call() {
        try {
            Guard.begin(Long.MAX_VALUE, Long.MAX_VALUE);
            Guard.allowNanos(survey ? LEAST_NANOS_IN_SURVEY : 0);
            thread = Thread.currentThread();
            settings = new Settings(thread);
            initialisers = new Initialisers(state, settings, input.maxInitialiserSteps());
            ProjectProbes.begin(input, initialisers);
            files = survey ? SharedResources.stampOfFiles() : 0;
            // Suites come last, so that they run only the tests that are not chosen themselves.
            List<Integer> suites = new ArrayList<>();
            for (batch = 0; batch < input.batches().size() && !isOver(); batch++) {
                if (!runBatch(false)) {
                    suites.add(batch);
                }
            }
            for (int i = 0; i < suites.size() && !isOver(); i++) {
                batch = suites.get(i);
                runBatch(true);
            }
            if (!survey) {
                // What an initialiser copies from shared state depends on when it runs.
                state.noteChanged(input.sharedState());
                current = new TestRecord();
                current.batch = -1;
                noteChanged(state.changes(null));
                keepIfTelling();
            }
        } catch (VirtualMachineError e) {
            // The project's code has left no memory to record its run, which counts as a crash of the JVM.
            Runtime.getRuntime().halt(1);
        }
        return records;
    }

    /** The records so far, when a test blocks or has begun to shut the JVM down. */
    synchronized List<TestRecord> endBy(Guard.Stop reason) {
        if (current.failure == null && !failed) {
            current.stop = reason;
            current.failure = "";
        }
        records.addAll(ofBatch.values());
        keepIfTelling();
        return List.copyOf(records);
    }

    /** Returns false, and runs nothing, for the whole of a class that only collects others, unless that is expected. */
    private boolean runBatch(boolean collects) {
        SuiteRunner.Batch tests = input.batches().get(batch);
        boolean whole = tests.tests().isEmpty();
        boolean postponed = false;
        open("", tests.type());
        try {
            Class<?> type = Class.forName(tests.type(), false, loader);
            ProjectFramework framework = adapters.of(tests.framework());
            if (!whole || framework.mayHaveTests(type)) {
                postponed = whole && !collects && ProjectFramework.onlyCollects(type);
                if (!postponed) {
                    adapters.begin(tests, collects);
                    framework.run(type, tests.tests(), this);
                }
            }
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            current.unrunnable = e instanceof ProjectFramework.MissingEngine;
            unpassed(null, e instanceof InvocationTargetException ? e.getCause() : e);
        }
        close();
        if (postponed) {
            ofBatch.clear();
        } else if (survey) {
            // Reflection reaches fields without passing a probe.
            noteChanged(state.changes(null));
            records.addAll(ofBatch.values());
            ofBatch.clear();
        }
        return !postponed;
    }

    /** Changes after a failure do not bear on the verdict. */
    private void noteChanged(List<String> changed) {
        state.noteChanged(changed);
        if (survey || !isOver()) {
            current.changed.addAll(changed);
        }
    }

    private void open(String key, String name) {
        current = survey ? ofBatch.computeIfAbsent(key, unused -> new TestRecord()) : new TestRecord();
        current.batch = batch;
        current.key = key;
        current.name = name;
        since = System.nanoTime();
        Guard.renew(input.batches().get(batch).budgetOf(key), input.maxBytes());
    }

    private void close() {
        current.nanos += System.nanoTime() - since;
        current.steps += Guard.steps();
        current.bytes = Math.max(current.bytes, Guard.bytes());
        if (Guard.stop() != null && Guard.stop() != Guard.Stop.FINISHED && current.failure == null) {
            current.stop = Guard.stop();
            current.failure = "";
        }
        noteChanged(initialisers.takeChanges());
        List<String> touched = ProjectProbes.TOUCHED.take();
        for (String name : touched) {
            if (survey || watched.contains(name)) {
                current.touched.add(name);
            }
        }
        List<String> changed = state.changes(touched);
        if (!changed.isEmpty()) {
            // Other fields may lead to the same objects.
            changed.addAll(state.changes(null));
        }
        noteChanged(changed);
        List<String> ofJdk = jdk.changesAmong(touched);
        if (!ofJdk.isEmpty()) {
            state.markDirty();
            noteChanged(ofJdk);
        }
        List<String> ofJvm = settings.changes();
        settings = ofJvm.isEmpty() ? settings : new Settings(thread);
        noteChanged(ofJvm);
        current.reached.addAll(ProjectProbes.REACHED.take());
        if (survey && (touched.contains(SharedResources.FILES) || touched.contains(SharedResources.CLASS_FILES))) {
            long before = files;
            files = SharedResources.stampOfFiles();
            if (files != before) {
                current.changed.add(SharedResources.FILES);
            }
        }
        keepIfTelling();
    }

    /** Outside a survey, only the first failure and the use of shared state before it are reported. */
    private synchronized void keepIfTelling() {
        if (!survey && !failed &&
            (current.failure != null || !current.touched.isEmpty() || !current.changed.isEmpty())) {
            records.add(current);
            failed = current.failure != null;
        }
    }

    @Override
    public void started(String key, String name) {
        close();
        if (isOver()) {
            // JUnit 5 cannot be told to stop, but this makes the remaining tests end at once.
            Guard.halt(Guard.Stop.FINISHED);
        }
        TestRecord ofClass = current;
        open(key, name);
        if (survey && ofClass.key.isEmpty()) {
            takeOverInitialisers(ofClass);
        }
        previous = current;
    }

    /** An initialiser that ran between two tests needs only those two to start it, and not all tests of the class. */
    private void takeOverInitialisers(TestRecord ofClass) {
        List<String> names =
            ofClass.touched.stream().filter(each -> each.startsWith(SharedResources.INITIALISER)).toList();
        names.forEach(ofClass.touched::remove);
        current.touched.addAll(names);
        if (previous.batch == batch) {
            previous.touched.addAll(names);
        }
    }

    @Override
    public void caseStarted() {
        if (isOver()) {
            Guard.halt(Guard.Stop.FINISHED);
        }
    }

    @Override
    public void unpassed(Supplier<Framework.Place> place, Throwable thrown) {
        outOfMemory |= thrown instanceof OutOfMemoryError;
        if (thrown != null && current.failure == null && Guard.stop() == null) {
            current.failure = survey ? traceOf(thrown) : thrown.getClass().getName();
        }
    }

    @Override
    public void finished() {
        close();
        open("", input.batches().get(batch).type());
    }

    @Override
    public void sharesInstance() {
        if (survey) {
            current.changed.add(SharedResources.INSTANCE + input.batches().get(batch).type());
        }
    }

    @Override
    public void usesRandomness() {
        ProjectProbes.touch(ProjectProbes.TOUCHED.numberOf(SharedResources.NONDETERMINISM));
    }

    @Override
    public boolean isOver() {
        return survey ? Guard.stop() != null : failed || current.failure != null;
    }

    private static String traceOf(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return String.join(
            "\n",
            trace.toString()
                .lines()
                .filter(line -> !line.matches("\tat (org.junit|junit|org.testng|net.jqwik|java.base|mutantduel).*"))
                .limit(MAX_TRACE_LINES)
                .toList());
    }
}
