import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TideTableTest {
    @Test
    void test() {
        TideTable tide = new TideTable(100, 220);
        assertEquals(0, tide.hoursToWait(130, 3));
        assertEquals(35, tide.pilotFee(185, 7));
    }
}
