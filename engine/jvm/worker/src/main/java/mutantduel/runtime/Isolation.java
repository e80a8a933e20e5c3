package mutantduel.runtime;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.stream.Stream;
import mutantduel.boot.HashOrder;

/** Runs players' code on a thread of its own, and puts back what it may have changed in the JVM. */
public final class Isolation {
    /** `output` is the start of what was printed. With `leftovers`, this JVM is not to be used again. */
    public record Traces(String output, boolean leftovers) {}

    private final Path scratch;
    private Leftovers leftovers;
    private final ThreadGroup group = new ThreadGroup("runs");
    private final Locale locale = Locale.getDefault();
    private final TimeZone zone = TimeZone.getDefault();
    private final Properties properties = (Properties)System.getProperties().clone();

    public Isolation(Path scratch) {
        this.scratch = scratch;
    }

    /** The new thread also starts with no thread-locals, such as a stubbing that Mockito has not finished. */
    public Traces run(Runnable code, ClassLoader loader, long stackBytes) throws IOException, InterruptedException {
        if (leftovers == null) {
            leftovers = new Leftovers(scratch.toFile());
        }
        StandardStreams.Capture output = new StandardStreams.Capture();
        StandardStreams.set(InputStream.nullInputStream(), output, output);

        Thread thread = new Thread(group, code, "main", stackBytes);
        thread.setContextClassLoader(loader);
        thread.start();
        thread.join();

        StandardStreams.set(InputStream.nullInputStream(), output, output);
        HashOrder.begin(0);
        Locale.setDefault(locale);
        TimeZone.setDefault(zone);
        Thread.setDefaultUncaughtExceptionHandler(null);
        if (!System.getProperties().equals(properties)) {
            System.setProperties((Properties)properties.clone());
        }
        emptyScratch();
        return new Traces(output.take(), leftovers.exist());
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
