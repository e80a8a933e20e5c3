import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class ParrotTest {
    @Test
    void test() {
        assertEquals("bobcat bobcat!", Parrot.reply("bobcat"));
    }
}
