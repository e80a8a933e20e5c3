import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LootTest {
    @Test
    void test() {
        assertFalse(Loot.isFair(12, 0));
    }
}
