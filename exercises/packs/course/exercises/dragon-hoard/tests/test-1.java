import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class HoardTest {
    @Test
    void showsItsTreasure() {
        Hoard hoard = new Hoard(List.of("crown", "ruby"));
        assertEquals(List.of("crown", "ruby"), hoard.show());
        assertEquals(2, hoard.count());
    }
}
