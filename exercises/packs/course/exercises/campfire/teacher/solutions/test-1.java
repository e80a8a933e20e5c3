import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CampfireTest {
    @Test
    void test() {
        Campfire fire = new Campfire();
        fire.stack(3);
        assertEquals(2, fire.stack(4));
    }
}
