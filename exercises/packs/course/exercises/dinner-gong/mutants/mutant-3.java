/** A butler who never raises his voice. */
public class Butler {
    public interface Gong {
        void strike(int times);
    }

    /** Strikes once for each floor, and once for the garden. */
    public static void callToDinner(Gong gong, int floors) {
        gong.strike(floors + 1);
        gong.strike(floors + 1);
    }
}
