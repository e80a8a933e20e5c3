import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class HenHouseTest {
    @Test
    void test() {
        assertEquals(0, HenHouse.boxes(0));
    }
}
