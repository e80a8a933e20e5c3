import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class InnTest {
    @Test
    void byDragon() {
        assertEquals(56, Inn.bill(2, "dragon"));
        assertEquals(104, Inn.bill(8, "dragon"));
    }
}
