import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PlantSitterTest {
    @Test
    void test() {
        var e = assertThrows(IllegalArgumentException.class, () -> new PlantSitter(null, -1));
        assertEquals("negative water", e.getMessage());
    }
}
