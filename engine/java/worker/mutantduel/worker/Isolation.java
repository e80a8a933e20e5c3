package mutantduel.worker;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.stream.Stream;

/** Runs players' code on a thread of its own, and puts back what it may have changed in the JVM. */
public final class Isolation {
    /** `output` is the start of what was printed. With `leftovers`, this JVM is not to be used again. */
    public record Traces(String output, boolean leftovers) {}

    private static final int MAX_OUTPUT_BYTES = 4096;

    private static final class CappedOutput extends ByteArrayOutputStream {
        @Override
        public void write(int value) {
            write(new byte[] {(byte)value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, Math.min(length, MAX_OUTPUT_BYTES - size()));
        }
    }

    private final Path scratch;
    private Leftovers leftovers;
    private final ThreadGroup group = new ThreadGroup("runs");
    private final Locale locale = Locale.getDefault();
    private final TimeZone zone = TimeZone.getDefault();
    private final Properties properties = (Properties)System.getProperties().clone();

    Isolation(Path scratch) {
        this.scratch = scratch;
    }

    /** The new thread also starts with no thread-locals, such as a stubbing that Mockito has not finished. */
    public Traces run(Runnable code, ClassLoader loader, long stackBytes) throws IOException, InterruptedException {
        if (leftovers == null) {
            leftovers = new Leftovers(scratch.toFile());
        }
        CappedOutput output = new CappedOutput();
        PrintStream stream = new PrintStream(output, false, StandardCharsets.UTF_8);
        System.setOut(stream);
        System.setErr(stream);
        System.setIn(InputStream.nullInputStream());

        Thread thread = new Thread(group, code, "main", stackBytes);
        thread.setContextClassLoader(loader);
        thread.start();
        thread.join();

        Locale.setDefault(locale);
        TimeZone.setDefault(zone);
        Thread.setDefaultUncaughtExceptionHandler(null);
        if (!System.getProperties().equals(properties)) {
            System.setProperties((Properties)properties.clone());
        }
        emptyScratch();
        return new Traces(output.toString(StandardCharsets.UTF_8), leftovers.exist());
    }

    private void emptyScratch() {
        String[] names = scratch.toFile().list();
        if (names == null || names.length == 0) {
            return;
        }
        try (Stream<Path> files = Files.walk(scratch)) {
            files.skip(1).sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            // The run has taken the rights away. What stays is a leftover.
        }
    }
}
