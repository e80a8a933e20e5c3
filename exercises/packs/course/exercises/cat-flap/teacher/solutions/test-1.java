import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CatFlapTest {
    @Test
    void test() {
        assertFalse(CatFlap.opens(false, false, true, false));
    }
}
