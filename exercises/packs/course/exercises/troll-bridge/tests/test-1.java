import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TrollTest {
    @Test
    void everyRudeHerd() {
        assertEquals(5, Troll.toll(1, false));
        for (int goats = 2; goats <= 20; goats++) {
            int full = Math.min(3 * goats, 30);
            assertEquals(full, Troll.toll(goats, false));
        }
    }

    @Test
    void pleaseSavesTwoCoins() {
        for (int goats = 2; goats <= 20; goats++) {
            int full = Troll.toll(goats, false);
            assertEquals(full - 2, Troll.toll(goats, true));
        }
    }
}
