import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class CourierTest {
    @Test public void delivers() throws Exception { assertEquals(4, Courier.deliver(3)); }

    @Test public void leavesAThread() {
        new Thread(() -> {
            while (true) {
                java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
            }
        }).start();
    }
}
