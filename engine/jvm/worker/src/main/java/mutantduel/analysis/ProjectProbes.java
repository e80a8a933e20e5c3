package mutantduel.analysis;

/** The switches between mutants, and the probes, that a project's code calls during the one run in progress. */
public final class ProjectProbes {
    record SourceLine(String file, int line) {}

    /** A switch has its own number here. Only a survey has any. */
    static final Marks<Integer> REACHED = new Marks<>();
    static final Marks<String> TOUCHED = new Marks<>();
    static final Marks<SourceLine> LINES = new Marks<>();
    /** See {@link CodeDigests#idOf}. */
    static final Marks<Integer> ENTERED = new Marks<>();

    private static int mutant;
    private static Initialisers initialisers;

    private ProjectProbes() {}

    static void begin(SuiteRunner.Input input, Initialisers ofRun) {
        for (int number = 0; number < input.switches(); number++) {
            REACHED.numberOf(number);
        }
        mutant = input.mutant();
        initialisers = ofRun;
        TOUCHED.take();
        ENTERED.take();
    }

    public static boolean on(int number) {
        return number == mutant && initialisers.noteMutant();
    }

    /** Takes the place of `on` in a survey. */
    public static boolean reach(int number) {
        REACHED.marked[number] = true;
        return false;
    }

    public static void touch(int number) {
        TOUCHED.marked[number] = true;
    }

    public static void line(int number) {
        LINES.marked[number] = true;
    }

    public static void enter(int number) {
        ENTERED.marked[number] = true;
    }

    /** To be called with a field or a method that reflection is about to open. */
    public static void open(Object member) {
        if (JdkState.isOwnField(member)) {
            touch(TOUCHED.numberOf(JdkState.CHANGE + JdkState.SETTINGS));
        }
    }

    public static void enterInitialiser(String type) {
        initialisers.enter(type);
    }

    public static void leaveInitialiser(String type) {
        initialisers.leave(type);
    }
}
