import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Threads that keep a JVM alive. */
public class Courier {
    static int deliver(int parcels) throws Exception {
        ExecutorService van = Executors.newSingleThreadExecutor();
        int delivered = van.submit(() -> parcels + 1).get();
        van.shutdown();
        return delivered;
    }
}
