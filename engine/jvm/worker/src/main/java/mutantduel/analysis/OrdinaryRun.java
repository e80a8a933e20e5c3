package mutantduel.analysis;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import mutantduel.runtime.Guard;

/**
 * The one run of a JVM that was started on the project's own class path or module path, as a build starts it. Nothing
 * is instrumented, so the records tell only which tests ran and failed.
 */
final class OrdinaryRun {
    private OrdinaryRun() {}

    static List<TestRun.TestRecord> run(SuiteRunner.Input input) throws InterruptedException, ExecutionException {
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        Adapters adapters = new Adapters(new FrameworkLoader(List.of(), loader), input.filter());
        TestRun run = new TestRun(input, new StaticState(loader), new JdkState(), adapters);
        CompletableFuture<List<TestRun.TestRecord>> records = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            records.complete(run.endBy(Guard.Stop.EXIT));
            // The JVM must live to send the reply.
            new Semaphore(0).acquireUninterruptibly();
        }));
        records.completeAsync(run::call, task -> {
            Thread thread = new Thread(task, "main");
            thread.setContextClassLoader(loader);
            thread.start();
        });
        return records.get();
    }
}
