import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that one run would leave for the next. */
public class Ledger {
    static void write(Path file, int total) throws IOException {
        Path lock = Files.createFile(Path.of("ledger.lock"));
        Files.writeString(file, String.valueOf(total * 3));
        Files.delete(lock);
    }
}
