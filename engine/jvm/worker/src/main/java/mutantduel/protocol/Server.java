package mutantduel.protocol;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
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

/** Answers requests, one JSON line each, on the socket that is the JVM's standard input. */
public final class Server {
    public interface Jobs {
        Object perform(String job, JsonElement input) throws Exception;
    }

    /** javac recurses as deep as the source nests. */
    private static final long STACK_BYTES = 64L << 20;

    private record Request(String id, String job, JsonElement input) {}

    private record Reply(String id, Object output, String error) {}

    private final Gson gson = new Gson();
    private final SocketChannel channel;

    /** Taking the channel points the standard streams at /dev/null, so that nothing printed can reach the protocol. */
    public Server() throws IOException {
        channel = (SocketChannel)System.inheritedChannel();
    }

    /** This thread only reads, so that the JVM ends with its parent even in the middle of a job. */
    public void serve(Jobs performer) throws IOException {
        ExecutorService jobs = Executors.newSingleThreadExecutor(job -> new Thread(null, job, "jobs", STACK_BYTES));
        try (BufferedReader requests = new BufferedReader(Channels.newReader(channel, StandardCharsets.UTF_8))) {
            requests.lines().forEach(line -> jobs.execute(() -> answer(line, performer)));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void answer(String line, Jobs performer) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Json.lineOf(replyTo(gson.fromJson(line, Request.class), performer)));
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException | RuntimeException | Error e) {
            Runtime.getRuntime().halt(1);
        }
    }

    private Reply replyTo(Request request, Jobs performer) {
        try {
            boolean greets = request.job().equals("hello");
            return new Reply(request.id(), greets ? request.input() : performer.perform(request.job(), request.input()),
                             null);
        } catch (Exception | Error e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            return new Reply(request.id(), null, trace.toString());
        }
    }
}
