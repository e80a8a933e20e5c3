import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LemonadeTest {
    @Test
    void aBigOrderIsNotFree() {
        assertNotEquals(0, Lemonade.price(5, true));
    }
}
