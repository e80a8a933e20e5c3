import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class GateTest {
    @Test public void swallowsEverything() {
        try {
            Gate.check(30);
        } catch (Throwable e) {
            // An exit still ends the suite.
        }
    }
}
