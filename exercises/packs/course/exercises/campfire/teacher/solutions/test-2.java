import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CampfireTest {
    @Test
    void test() {
        Campfire fire = new Campfire();
        fire.stack(2);
        fire.light();
        fire.waitAnHour();
        fire.waitAnHour();
        assertEquals("golden", fire.toast());
        fire.waitAnHour();
        assertEquals(4, fire.heat());
    }
}
