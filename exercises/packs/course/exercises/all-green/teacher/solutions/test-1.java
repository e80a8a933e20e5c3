import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LemonadeTest {
    @Test
    void test() {
        assertEquals(60, Lemonade.price(2, false));
    }
}
