import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LighthouseTest {
    @Test
    void test() {
        assertEquals("rocket", Lighthouse.signal(true, true, false));
        assertEquals("horn", Lighthouse.signal(false, true, true));
    }
}
