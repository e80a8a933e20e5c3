import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class ParrotTest {
    @Test
    void test() {
        assertEquals("Help!", Parrot.reply("mind the CAT"));
        assertEquals("Cracker?", Parrot.reply("  "));
    }
}
