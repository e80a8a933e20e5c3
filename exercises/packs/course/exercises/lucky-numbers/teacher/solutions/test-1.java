import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class QuiltTest {
    @Test
    void test() {
        assertEquals(300, Quilt.cloth(3, 4, 5));
    }
}
