import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CatFlapTest {
    @Test
    void letsOurCatIn() {
        assertTrue(CatFlap.opens(true, false, true, false));
        assertTrue(CatFlap.opens(true, false, false, true));
        assertTrue(CatFlap.opens(true, false, true, true));
    }

    @Test
    void notWithoutAReason() {
        assertFalse(CatFlap.opens(true, false, false, false));
    }

    @Test
    void noMice() {
        assertFalse(CatFlap.opens(true, true, true, true));
    }

    @Test
    void noStrangers() {
        assertFalse(CatFlap.opens(false, true, true, false));
    }
}
