package mutantduel.worker;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import mutantduel.search.Search;

/**
 * Answers requests, one JSON line each, on the socket that is its standard input. It reports facts and keeps nothing
 * between requests. Arguments: a scratch folder that it may empty, and the class path of tests.
 */
public final class Main {
    /** javac recurses as deep as the source nests. */
    private static final long STACK_BYTES = 64L << 20;

    private record Request(String id, String job, JsonElement input) {}

    private record Reply(String id, Object output, String error) {}

    private final Gson gson = new GsonBuilder().disableHtmlEscaping().create();
    private final SocketChannel channel;
    private final Javac javac;
    private final Isolation isolation;
    private final TestRunner runner;

    private Main(SocketChannel channel, Path scratch, String testClassPath) throws IOException {
        this.channel = channel;
        javac = new Javac(testClassPath);
        isolation = new Isolation(scratch);
        runner = new TestRunner(isolation);
    }

    public static void main(String[] arguments) throws IOException {
        // Taking the channel points the standard streams at /dev/null, so that nothing printed can reach the protocol.
        new Main((SocketChannel)System.inheritedChannel(), Path.of(arguments[0]), arguments[1]).serve();
    }

    /** This thread only reads, so that the JVM ends with its parent even in the middle of a job. */
    private void serve() throws IOException {
        ExecutorService jobs = Executors.newSingleThreadExecutor(job -> new Thread(null, job, "jobs", STACK_BYTES));
        try (BufferedReader requests = new BufferedReader(Channels.newReader(channel, StandardCharsets.UTF_8))) {
            requests.lines().forEach(line -> jobs.execute(() -> answer(line)));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void answer(String line) {
        try {
            String reply = gson.toJson(replyTo(gson.fromJson(line, Request.class))) + "\n";
            ByteBuffer bytes = ByteBuffer.wrap(reply.getBytes(StandardCharsets.UTF_8));
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException | RuntimeException | Error e) {
            Runtime.getRuntime().halt(1);
        }
    }

    private Reply replyTo(Request request) {
        try {
            return new Reply(request.id(), perform(request.job(), request.input()), null);
        } catch (Exception | Error e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            return new Reply(request.id(), null, trace.toString());
        }
    }

    private Object perform(String job, JsonElement input) throws IOException, InterruptedException {
        switch (job) {
        case "hello":
            return input;
        case "compile":
            return javac.compile(gson.fromJson(input, Javac.Input.class));
        case "run":
            return runner.run(gson.fromJson(input, TestRunner.Input.class));
        case "search":
            return Search.run(gson.fromJson(input, Search.Input.class), isolation);
        default:
            throw new IllegalArgumentException("unknown job " + job);
        }
    }
}
