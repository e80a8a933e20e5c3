import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PorridgeTest {
    @Test
    void test() {
        assertEquals("too cold", Porridge.taste(54));
        assertEquals("just right", Porridge.taste(55));
    }
}
