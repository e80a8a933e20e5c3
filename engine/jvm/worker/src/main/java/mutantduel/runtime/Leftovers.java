package mutantduel.runtime;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** Finds what a run has left in the JVM that cannot be taken back, and that could change the verdict of a later one. */
final class Leftovers {
    /** How long a thread that was told to end, as by ExecutorService.shutdown, gets to do so. */
    private static final int THREAD_GRACE_MILLIS = 50;
    /** The scratch folder must keep this much room, if it ever had it. The sandbox gives it a little more. */
    private static final long SCRATCH_BYTES = 30L << 20;

    private final File scratch;
    private final long room;
    private final List<Thread> earlier = liveThreads();
    /** The old generation, which is the one that has a threshold. */
    private final MemoryPoolMXBean longLived =
        ManagementFactory.getMemoryPoolMXBeans()
            .stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .findFirst()
            .orElseThrow();

    /** To be made before the first run, on the thread that asks later. */
    Leftovers(File scratch) {
        this.scratch = scratch;
        room = Math.min(scratch.getUsableSpace(), SCRATCH_BYTES);
    }

    boolean exist() throws InterruptedException {
        return threads() || files() || objects();
    }

    private static List<Thread> liveThreads() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[2 * root.activeCount()];
        return Arrays.asList(threads).subList(0, root.enumerate(threads));
    }

    private boolean threads() throws InterruptedException {
        for (Thread thread : liveThreads()) {
            if (!earlier.contains(thread) && !comesToRest(thread)) {
                return true;
            }
        }
        return false;
    }

    /** The pool behind parallel streams stays, and does no harm while it is idle. */
    private static boolean comesToRest(Thread thread) throws InterruptedException {
        ForkJoinPool pool = thread instanceof ForkJoinWorkerThread ? ((ForkJoinWorkerThread)thread).getPool() : null;
        for (int waited = 0; thread.isAlive() && (pool == null || !pool.isQuiescent()); waited++) {
            if (waited == THREAD_GRACE_MILLIS) {
                return false;
            }
            thread.join(1);
        }
        return true;
    }

    /** A deleted file takes room for as long as it is open. */
    private boolean files() {
        String[] names = scratch.list();
        return names == null || names.length > 0 || !scratch.canWrite() || scratch.getUsableSpace() < room;
    }

    private boolean objects() {
        long most = Runtime.getRuntime().maxMemory() / 3;
        if (longLived.getUsage().getUsed() > most) {
            System.gc();
        }
        return longLived.getUsage().getUsed() > most;
    }
}
