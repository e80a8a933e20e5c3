package mutantduel.runtime;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Runs the code of a game or a project on a thread of its own, and puts back the JVM's settings afterwards. */
public class Isolation {
    /** How long a thread that was told to end, as by ExecutorService.shutdown, gets to do so. */
    public static final int THREAD_GRACE_MILLIS = 50;

    public final ThreadGroup threads = new ThreadGroup("main");
    private final JvmSettings usual = JvmSettings.now();
    private final PrintStream unread = new StandardStreams.Capture();

    /**
     * Returns when the code has ended. The new thread starts with no thread-locals, such as a stubbing that Mockito has
     * not finished. A `stackBytes` of 0 is the JVM's default. After `maxMillis`, unless that is 0, it returns although
     * the code still runs.
     */
    public <T> Future<T> run(Callable<T> code, ClassLoader loader, long stackBytes, PrintStream output, long maxMillis)
        throws InterruptedException {
        StandardStreams.set(InputStream.nullInputStream(), output, output);
        FutureTask<T> task = new FutureTask<>(code);
        Thread thread = new Thread(threads, task, "main", stackBytes);
        thread.setContextClassLoader(loader);
        thread.start();
        thread.join(maxMillis);
        Guard.finish(task.isDone() ? Guard.Stop.FINISHED : Guard.Stop.TIME);
        return task;
    }

    public void restore() {
        StandardStreams.set(InputStream.nullInputStream(), unread, unread);
        Thread.setDefaultUncaughtExceptionHandler(null);
        usual.restore();
    }

    public static List<Thread> threadsIn(ThreadGroup group) {
        Thread[] all = new Thread[2 * group.activeCount()];
        return new ArrayList<>(Arrays.asList(all).subList(0, group.enumerate(all)));
    }
}
