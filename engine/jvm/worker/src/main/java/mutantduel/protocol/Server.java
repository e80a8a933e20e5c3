package mutantduel.protocol;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Answers the requests of docs/worker-protocol.md, one JSON line each, on the socket that is the standard input. */
public final class Server {
    public enum Job { HELLO, COMPILE, LOOKUP, RUN, SEARCH, COMPILE_PROJECT, RUN_PROJECT }

    public interface Jobs {
        Object perform(Job job, JsonElement input) throws Exception;
    }

    public record Hello(int version) {}

    /** Raise the version here and in worker.h whenever a message changes. */
    public static final Hello HELLO = new Hello(3);
    /** javac recurses as deep as the source nests. */
    private static final long STACK_BYTES = 64L << 20;

    private record Request(String id, Job job, JsonElement input) {}

    private record Reply(String id, Object output, String error) {}

    private final Jobs performer;
    private final SocketChannel channel;

    /** Taking the channel disconnects the standard streams, so that nothing printed can reach the protocol. */
    public Server(Jobs performer) throws IOException {
        this.performer = performer;
        channel = (SocketChannel)System.inheritedChannel();
    }

    /** This thread only reads, so that the JVM ends with its parent even in the middle of a job. */
    public void serve() throws IOException {
        ExecutorService jobs = Executors.newSingleThreadExecutor(job -> new Thread(null, job, "jobs", STACK_BYTES));
        try (BufferedReader requests = new BufferedReader(Channels.newReader(channel, StandardCharsets.UTF_8))) {
            requests.lines().forEach(line -> jobs.execute(() -> answer(line)));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void answer(String line) {
        try {
            ByteBuffer bytes =
                ByteBuffer.wrap(Json.lineOf(replyTo(Json.read(JsonParser.parseString(line), Request.class))));
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException | RuntimeException | Error e) {
            Runtime.getRuntime().halt(1);
        }
    }

    private Reply replyTo(Request request) {
        try {
            return new Reply(request.id(), performer.perform(request.job(), request.input()), null);
        } catch (Exception | Error e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            return new Reply(request.id(), null, trace.toString());
        }
    }
}
