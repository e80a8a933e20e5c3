import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class FrogTest {
    @Test
    void test() {
        assertEquals(2, Frog.bigLeaps(new int[] {0, 4, 7, 11}));
    }
}
