import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PorridgeTest {
    @Test
    void test() {
        assertEquals("just right", Porridge.taste(65));
        assertEquals("too hot", Porridge.taste(66));
    }
}
