import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class WerewolfTest {
    @Test
    void test() {
        assertFalse(Werewolf.howls(true, false, false, false));
        assertFalse(Werewolf.howls(true, true, false, true));
    }
}
