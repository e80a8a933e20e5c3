import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LighthouseTest {
    @Test
    void everySignal() {
        assertEquals("rocket", Lighthouse.signal(true, false, false));
        assertEquals("horn", Lighthouse.signal(false, true, false));
        assertEquals("lamp", Lighthouse.signal(false, false, true));
        assertEquals("flag", Lighthouse.signal(false, false, false));
    }
}
