package mutantduel.analysis;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import mutantduel.junit.Framework;

/** One run of some tests, and what each of them did. */
final class TestRun implements Framework.Events, Runnable {
    /** Tests of one class, or all of them for null. Each may take `maxSteps`. */
    record Group(String framework, String type, List<String> tests, long maxSteps) {}

    /**
     * `classes` come first on the class path; the first of them is not needed again if `passing`. A run with `switches`
     * is a survey: it goes on after a failure and tells of each test. `lined` is a folder whose lines it counts.
     */
    record Input(List<String> classes, boolean passing, boolean fresh, int mutant, List<Group> groups, long maxBytes,
                 long maxInitialiserSteps, Integer switches, String lined) {}

    /** What a test did. With an empty key, it is what its class did around the tests. */
    static final class Facts {
        int group;
        String key;
        String name;
        String failure;
        ProjectProbes.Stop stop;
        long steps;
        long bytes;
        long nanos;
        final Set<Integer> reached = new TreeSet<>();
        final Set<String> touched = new TreeSet<>();
        final Set<String> changed = new TreeSet<>();
    }

    private static final int MAX_TRACE_LINES = 12;

    /** In a survey, one for each test and class. Otherwise one for all that ran, which names the test that failed. */
    final List<Facts> facts = new ArrayList<>();
    boolean outOfMemory;
    Exception error;

    private final Input input;
    private final ProjectLoader loader;
    private final FrameworkLoader frameworks;
    private final SharedResources resources;
    private final boolean survey;
    private final Map<String, Facts> ofGroup = new LinkedHashMap<>();
    private int group;
    private Facts current = new Facts();
    private long since;
    private long files;

    TestRun(Input input, ProjectLoader loader, FrameworkLoader frameworks, SharedResources resources) {
        this.input = input;
        this.loader = loader;
        this.frameworks = frameworks;
        this.resources = resources;
        survey = input.switches() != null;
    }

    @Override
    public void run() {
        files = survey ? SharedResources.stampOfFiles() : 0;
        try {
            for (group = 0; group < input.groups().size() && !isOver(); group++) {
                runGroup(input.groups().get(group));
            }
        } catch (ReflectiveOperationException e) {
            error = e;
        }
        if (!survey) {
            List<String> changed = loader.state.changes(null);
            if (!isOver()) {
                current.changed.addAll(changed);
            }
            facts.add(current);
        }
    }

    private void runGroup(Group tests) throws ReflectiveOperationException {
        Framework framework = frameworks.adapter(tests.framework());
        open("", tests.type());
        try {
            Class<?> type = Class.forName(tests.type(), false, loader);
            if (tests.tests() != null || type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers())) {
                framework.run(type, tests.tests(), this);
            }
        } catch (RuntimeException | Error e) {
            failed(e);
        }
        close();
        if (survey) {
            // Reflection reaches fields without touching them.
            current.changed.addAll(loader.state.changes(null));
            facts.addAll(ofGroup.values());
            ofGroup.clear();
        }
    }

    private void open(String key, String name) {
        if (survey) {
            current = ofGroup.computeIfAbsent(key, unused -> new Facts());
        }
        if (survey || !isOver()) {
            current.group = group;
            current.key = key;
            current.name = name;
        }
        since = System.nanoTime();
        ProjectProbes.grant(input.groups().get(group).maxSteps(), input.maxBytes());
    }

    private void close() {
        current.nanos += System.nanoTime() - since;
        current.steps += ProjectProbes.steps();
        current.bytes = Math.max(current.bytes, ProjectProbes.bytes());
        if (ProjectProbes.stop != null && ProjectProbes.stop != ProjectProbes.Stop.FINISHED &&
            current.failure == null) {
            current.stop = ProjectProbes.stop;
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
        changed.addAll(resources.changes());
        if (survey || !isOver()) {
            current.changed.addAll(changed);
        }
        if (survey) {
            closeSurvey(touched);
        }
    }

    private void closeSurvey(List<String> touched) {
        for (int i = 0; i < ProjectProbes.reached.length; i++) {
            if (ProjectProbes.reached[i]) {
                ProjectProbes.reached[i] = false;
                current.reached.add(i);
            }
        }
        if (touched.contains(SharedResources.FILES)) {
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
            ProjectProbes.halt(ProjectProbes.Stop.FINISHED);
        }
        open(key, name);
    }

    @Override
    public void failed(Throwable thrown) {
        outOfMemory |= thrown instanceof OutOfMemoryError;
        if (current.failure == null && ProjectProbes.stop == null) {
            current.failure = survey ? traceOf(thrown) : thrown.getClass().getName();
        }
    }

    @Override
    public void finished() {
        close();
        open("", input.groups().get(group).type());
    }

    @Override
    public void sharesInstance() {
        if (survey) {
            current.changed.add(SharedResources.INSTANCE + input.groups().get(group).type());
        }
    }

    @Override
    public boolean isOver() {
        return survey ? ProjectProbes.stop != null : current.failure != null;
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
