import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CampfireTest {
    @Test
    void test() {
        Campfire fire = new Campfire();
        fire.stack(3);
        fire.rain();
        assertFalse(fire.light());
        assertTrue(fire.light());
    }
}
