import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class InnTest {
    @Test
    void test() {
        assertEquals(61, Inn.bill(7, "goat"));
    }
}
