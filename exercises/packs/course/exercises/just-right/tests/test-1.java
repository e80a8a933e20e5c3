import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PorridgeTest {
    @Test
    void threeBowls() {
        assertEquals("too cold", Porridge.taste(20));
        assertEquals("just right", Porridge.taste(60));
        assertEquals("too hot", Porridge.taste(95));
    }
}
