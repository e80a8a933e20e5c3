import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class WerewolfTest {
    @Test
    void test() {
        assertTrue(Werewolf.howls(true, true, false, false));
        assertFalse(Werewolf.howls(false, true, false, false));
    }
}
