import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HoardTest {
    @Test
    void test() {
        List<String> loot = new ArrayList<>(List.of("crown", "ruby"));
        Hoard hoard = new Hoard(loot);
        loot.clear();
        hoard.show().clear();
        assertEquals(2, hoard.count());
    }
}
