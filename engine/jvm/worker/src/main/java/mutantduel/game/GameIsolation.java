package mutantduel.game;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.stream.Stream;
import mutantduel.boot.HashOrder;
import mutantduel.runtime.Isolation;

/** Also empties the scratch folder after a game's run, and finds leftovers that could change a later verdict. */
public final class GameIsolation extends Isolation {
    /** The scratch folder must keep this much room, if it ever had it. The sandbox gives it a little more. */
    private static final long SCRATCH_BYTES = 30L << 20;

    private final File scratch = new File(System.getProperty("java.io.tmpdir"));
    private final long room = Math.min(scratch.getUsableSpace(), SCRATCH_BYTES);
    private final List<Thread> earlier = liveThreads();
    /** The old generation, which is the one that has a threshold. */
    private final MemoryPoolMXBean longLived =
        ManagementFactory.getMemoryPoolMXBeans()
            .stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .findFirst()
            .orElseThrow();

    /** To be called after each run. Returns whether this JVM must be retired. */
    public boolean cleanUp() throws InterruptedException {
        restore();
        HashOrder.begin(0);
        return hasLeftThreads() || hasLeftFiles() || hasLeftObjects();
    }

    private static List<Thread> liveThreads() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        return threadsIn(root);
    }

    private boolean hasLeftThreads() throws InterruptedException {
        for (Thread thread : liveThreads()) {
            if (!earlier.contains(thread) && !endsOrIdles(thread)) {
                return true;
            }
        }
        return false;
    }

    /** The pool behind parallel streams stays, and does no harm while it is idle. */
    private static boolean endsOrIdles(Thread thread) throws InterruptedException {
        ForkJoinPool pool = thread instanceof ForkJoinWorkerThread ? ((ForkJoinWorkerThread)thread).getPool() : null;
        for (int waited = 0; thread.isAlive() && (pool == null || !pool.isQuiescent()); waited++) {
            if (waited == THREAD_GRACE_MILLIS) {
                return false;
            }
            thread.join(1);
        }
        return true;
    }

    private boolean hasLeftFiles() {
        // A deleted file takes room for as long as it is open.
        return !(isScratchEmpty() || emptyScratch()) || !scratch.canWrite() || scratch.getUsableSpace() < room;
    }

    private boolean isScratchEmpty() {
        String[] names = scratch.list();
        return names != null && names.length == 0;
    }

    /** Returns false if the run has taken away the right to delete its files. */
    private boolean emptyScratch() {
        try (Stream<Path> files = Files.walk(scratch.toPath())) {
            files.skip(1).sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            return isScratchEmpty();
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    private boolean hasLeftObjects() {
        long most = Runtime.getRuntime().maxMemory() / 3;
        if (longLived.getUsage().getUsed() > most) {
            System.gc();
        }
        return longLived.getUsage().getUsed() > most;
    }
}
