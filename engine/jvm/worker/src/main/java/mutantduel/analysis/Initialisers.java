package mutantduel.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import mutantduel.runtime.Guard;

/** Follows the class initialisers of one run. What they compute outlasts the test that happens to start them. */
final class Initialisers {
    /** See `InitialiserRecord` in project_messages.h. */
    static final class Initialiser {
        String type;
        final Set<String> fields = new TreeSet<>();
        final Set<String> touched = new TreeSet<>();
        final Set<Integer> reached = new TreeSet<>();
        boolean isExposed;
        private transient Thread thread = Thread.currentThread();
    }

    final List<Initialiser> finished = new ArrayList<>();

    private final StaticState state;
    private final Settings usual;
    /** Initialisers have a budget of their own, since any test may be the first to need them. */
    private final long maxSteps;
    private final List<Initialiser> running = new ArrayList<>();
    private final List<String> changed = new ArrayList<>();
    private boolean anyRuns;
    private long stepsOfTest;

    Initialisers(StaticState state, Settings usual, long maxSteps) {
        this.state = state;
        this.usual = usual;
        this.maxSteps = maxSteps;
    }

    /** Returns true. */
    boolean noteMutant() {
        if (anyRuns) {
            state.markDirty();
        }
        return true;
    }

    synchronized void enter(String type) {
        collectMarks();
        if (!anyRuns) {
            stepsOfTest = Guard.setStepsLeft(maxSteps);
        }
        anyRuns = true;
        Initialiser initialiser = new Initialiser();
        initialiser.type = type;
        running.add(initialiser);
    }

    void leave(String type) {
        // This may load classes, and so wait for another thread's initialiser.
        StaticState.Declared declared = state.declare(type);
        synchronized (this) {
            collectMarks();
            for (Initialiser each : List.copyOf(running)) {
                if (each.type.equals(type) && running.remove(each)) {
                    finish(each, declared);
                }
            }
            if (anyRuns && running.isEmpty()) {
                anyRuns = false;
                Guard.setStepsLeft(stepsOfTest);
                state.copyDeclared();
            }
        }
    }

    /** The shared state that initialisers have changed or captured since the last call, which is between two tests. */
    synchronized List<String> takeChanges() {
        if (anyRuns) {
            // A class whose initialiser threw can never be used again.
            collectMarks();
            running.forEach(each -> each.isExposed = true);
            finished.addAll(running);
            running.clear();
            anyRuns = false;
            state.markDirty();
            state.copyDeclared();
            changed.add(SharedResources.FAILED_CLASS);
        }
        List<String> taken = List.copyOf(changed);
        changed.clear();
        return taken;
    }

    private void finish(Initialiser initialiser, StaticState.Declared declared) {
        initialiser.fields.addAll(declared.names());
        initialiser.fields.add(SharedResources.INITIALISER + initialiser.type);
        ProjectProbes.touch(ProjectProbes.TOUCHED.numberOf(SharedResources.INITIALISER + initialiser.type));
        initialiser.isExposed = declared.isExposed();
        state.noteInitialiser(declared, initialiser.touched);
        // A test may have changed a setting only for its own time.
        if (initialiser.touched.stream().anyMatch(Settings.NAMES::contains)) {
            usual.changes().stream().filter(initialiser.touched::contains).forEach(changed::add);
        }
        finished.add(initialiser);
    }

    /** Gives the latest marks to the innermost initialiser of each thread. */
    private void collectMarks() {
        List<String> touched = ProjectProbes.TOUCHED.latest();
        List<Integer> reached = ProjectProbes.REACHED.latest();
        List<Integer> entered = ProjectProbes.ENTERED.latest();
        List<Thread> served = new ArrayList<>();
        for (int at = running.size() - 1; at >= 0; at--) {
            Initialiser each = running.get(at);
            if (!served.contains(each.thread)) {
                served.add(each.thread);
                each.touched.addAll(touched);
                each.reached.addAll(reached);
                state.enteredByInitialisers.addAll(entered);
            }
        }
    }
}
