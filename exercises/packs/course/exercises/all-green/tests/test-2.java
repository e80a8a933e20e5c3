import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LemonadeTest {
    @Test
    void chargesSomething() {
        assertTrue(Lemonade.price(2, true) > 0);
    }
}
