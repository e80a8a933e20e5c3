import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class GoldfishTest {
    @Test
    void test() {
        Goldfish first = new Goldfish();
        first.feed();
        first.feed();
        assertEquals("gulp", new Goldfish().feed());
    }
}
