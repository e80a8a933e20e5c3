import static org.junit.Assert.*;

import java.nio.file.*;
import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class LedgerTest {
    private final Path file = Path.of(System.getProperty("java.io.tmpdir"), "ledger.txt");

    @Test public void a_writes() throws Exception { assertFalse(Files.exists(file)); Ledger.write(file, 6); }

    @Test public void b_reads() throws Exception { assertEquals("18", Files.readString(file)); }

    @Test public void c_findsNoLock() { assertFalse(Files.exists(Path.of("ledger.lock"))); }
}
