import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LemonadeTest {
    @Test
    void test() {
        assertEquals(105, Lemonade.price(5, true));
    }
}
