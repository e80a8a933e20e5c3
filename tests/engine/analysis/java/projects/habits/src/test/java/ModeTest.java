import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class ModeTest {
    @Test public void a_rehearses() { Mode.rehearse(); }

    @Test public void b_isNotRehearsing() { assertNull(System.getProperty("mode")); }
}
