import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SuitcaseTest {
    @Test
    void aWeekendAway() {
        assertEquals(4, Suitcase.socks(2));
    }
}
