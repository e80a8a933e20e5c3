import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class AirMailTest {
    @Test
    void smallBirds() {
        assertEquals("wren", AirMail.bird(1));
        assertEquals("wren", AirMail.bird(5));
        assertEquals("pigeon", AirMail.bird(6));
        assertEquals("pigeon", AirMail.bird(74));
    }

    @Test
    void bigBirds() {
        assertEquals("goose", AirMail.bird(76));
        assertEquals("goose", AirMail.bird(900));
        assertEquals("stork", AirMail.bird(901));
        assertEquals("stork", AirMail.bird(4000));
    }
}
