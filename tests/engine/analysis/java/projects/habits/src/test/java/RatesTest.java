import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class RatesTest {
    @Test public void a_loadsWithoutLooking() { assertNotNull(Rates.TABLE); }

    @Test public void b_looks() { assertEquals(8, Rates.TABLE[0]); }

    @Test public void c_inlinesAConstant() { assertEquals(192, Week.HOURS); }
}
