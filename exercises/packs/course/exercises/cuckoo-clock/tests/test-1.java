import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CuckooClockTest {
    @Test
    void strikesTheFirstHours() {
        CuckooClock clock = new CuckooClock();
        assertEquals(1, clock.strike());
        clock.wind();
        assertEquals(2, clock.strike());
    }
}
