import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class FrogTest {
    @Test
    void oneWideGap() {
        int[] stones = {0, 1, 9, 11};
        assertEquals(1, Frog.bigLeaps(stones));
    }
}
