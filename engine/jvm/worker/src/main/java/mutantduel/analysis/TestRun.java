package mutantduel.analysis;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import mutantduel.junit.Framework;
import mutantduel.runtime.Guard;
import mutantduel.runtime.JvmSettings;

/** One run of some tests, and what each of them did. */
final class TestRun implements Framework.Events, Callable<List<TestRun.TestRecord>> {
    /** See `TestRecord` in project_messages.h. It is filled in while the test runs. */
    static final class TestRecord {
        int batch;
        String key = "";
        String name = "";
        String failure;
        Guard.Stop stop;
        long steps;
        long bytes;
        long nanos;
        final Set<Integer> reached = new TreeSet<>();
        final Set<String> touched = new TreeSet<>();
        final Set<String> changed = new TreeSet<>();
    }

    private static final int MAX_TRACE_LINES = 12;

    boolean outOfMemory;

    private final SuiteRunner.Input input;
    private final ProjectLoader loader;
    private final FrameworkLoader frameworks;
    private final boolean survey;
    private final List<TestRecord> records = new ArrayList<>();
    private final Map<String, TestRecord> ofBatch = new LinkedHashMap<>();
    private int batch;
    private TestRecord current = new TestRecord();
    private JvmSettings settings;
    private long since;
    private long files;

    TestRun(SuiteRunner.Input input, ProjectLoader loader, FrameworkLoader frameworks, JvmSettings settings) {
        this.input = input;
        this.loader = loader;
        this.frameworks = frameworks;
        this.settings = settings;
        survey = input.survey();
    }

    @Override
    public List<TestRecord> call() throws ReflectiveOperationException {
        try {
            Guard.begin(Long.MAX_VALUE, Long.MAX_VALUE);
            files = survey ? SharedResources.stampOfFiles() : 0;
            for (batch = 0; batch < input.batches().size() && !isOver(); batch++) {
                runBatch(input.batches().get(batch));
            }
            if (!survey) {
                noteChanged(loader.state.changes(null));
                records.add(current);
            }
        } catch (VirtualMachineError e) {
            // The project's code has left no memory to record its run, which counts as a crash of the JVM.
            Runtime.getRuntime().halt(1);
        }
        return records;
    }

    private void runBatch(SuiteRunner.Batch tests) throws ReflectiveOperationException {
        Framework framework = frameworks.adapter(tests.framework());
        open("", tests.type());
        try {
            Class<?> type = Class.forName(tests.type(), false, loader);
            if (!tests.tests().isEmpty() || framework.mayHaveTests(type)) {
                framework.run(type, tests.tests(), this);
            }
        } catch (RuntimeException | Error e) {
            unpassed(null, e);
        }
        close();
        if (survey) {
            // Reflection reaches fields without passing a probe.
            noteChanged(loader.state.changes(null));
            records.addAll(ofBatch.values());
            ofBatch.clear();
        }
    }

    /** Changes after a failure do not bear on the verdict. */
    private void noteChanged(List<String> changed) {
        if (survey || !isOver()) {
            current.changed.addAll(changed);
        }
    }

    private void open(String key, String name) {
        if (survey) {
            current = ofBatch.computeIfAbsent(key, unused -> new TestRecord());
        }
        if (survey || !isOver()) {
            current.batch = batch;
            current.key = key;
            current.name = name;
        }
        since = System.nanoTime();
        Guard.renew(input.batches().get(batch).maxSteps(), input.maxBytes());
    }

    private void close() {
        current.nanos += System.nanoTime() - since;
        current.steps += Guard.steps();
        current.bytes = Math.max(current.bytes, Guard.bytes());
        if (Guard.stop() != null && Guard.stop() != Guard.Stop.FINISHED && current.failure == null) {
            current.stop = Guard.stop();
            current.failure = "";
        }
        ProjectProbes.noteFailedInitialisers();
        List<String> touched = ProjectProbes.TOUCHED.take();
        current.touched.addAll(touched);
        List<String> changed = loader.state.changes(touched);
        if (survey && !changed.isEmpty()) {
            // Other fields may lead to the same objects.
            changed.addAll(loader.state.changes(null));
        }
        noteChanged(changed);
        List<String> ofJvm = SharedResources.changedSince(settings);
        settings = ofJvm.isEmpty() ? settings : JvmSettings.now();
        noteChanged(ofJvm);
        current.reached.addAll(ProjectProbes.takeReached());
        if (survey && touched.contains(SharedResources.FILES)) {
            long before = files;
            files = SharedResources.stampOfFiles();
            if (files != before) {
                current.changed.add(SharedResources.FILES);
            }
        }
    }

    @Override
    public void started(String key, String name) {
        close();
        if (isOver()) {
            // JUnit 5 cannot be told to stop, but this makes the remaining tests end at once.
            Guard.halt(Guard.Stop.FINISHED);
        }
        open(key, name);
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
    public boolean isOver() {
        return survey ? Guard.stop() != null : current.failure != null;
    }

    private static String traceOf(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return String.join("\n", trace.toString()
                                     .lines()
                                     .filter(line -> !line.matches("\tat (org.junit|junit|java.base|mutantduel).*"))
                                     .limit(MAX_TRACE_LINES)
                                     .toList());
    }
}
