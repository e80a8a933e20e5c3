import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class AirMailTest {
    @Test
    void test() {
        assertEquals("pigeon", AirMail.bird(75));
    }
}
