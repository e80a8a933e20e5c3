import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class BiscuitTinTest {
    @Test
    void takesABiscuit() {
        BiscuitTin tin = new BiscuitTin();
        tin.refill();
        assertTrue(tin.take());
    }
}
