import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PicnicTest {
    @Test
    void test() {
        assertEquals(7, Picnic.sandwiches(3));
    }
}
