import java.util.ArrayList;
import java.util.List;

/** Static state that one test leaves for the next. */
public class Tickets {
    static final List<Integer> ISSUED = new ArrayList<>();
    static boolean open;

    static void issue(int price) {
        ISSUED.add(price + 2);
    }

    static void openDesk() {
        open = true;
    }

    static void serve() {
        openDesk();
    }
}
