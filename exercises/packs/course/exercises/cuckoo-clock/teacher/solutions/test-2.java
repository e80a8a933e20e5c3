import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CuckooClockTest {
    @Test
    void test() {
        CuckooClock clock = new CuckooClock();
        clock.strike();
        clock.wind();
        clock.strike();
        clock.strike();
        clock.strike();
        assertEquals(0, clock.strike());
    }
}
