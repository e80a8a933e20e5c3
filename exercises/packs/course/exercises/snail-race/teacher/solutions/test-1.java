import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SnailRaceTest {
    @Test
    void test() {
        int[] minutes = {9, 4, 7};
        SnailRace.lead(minutes);
        assertArrayEquals(new int[] {9, 4, 7}, minutes);
    }
}
