import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class ParrotTest {
    @Test
    void chatters() {
        assertEquals("hello hello!", Parrot.reply("hello"));
        assertEquals("bird bird!", Parrot.reply("pretty bird"));
        assertEquals("Cracker?", Parrot.reply(""));
        assertEquals("Help!", Parrot.reply("cat"));
        assertEquals("Help!", Parrot.reply("nice cat"));
    }
}
