/** State of the JVM itself. */
public class Mode {
    static void rehearse() {
        System.setProperty("mode", "rehearsal");
        leave();
    }

    static void leave() {
        System.clearProperty("mode");
    }
}
