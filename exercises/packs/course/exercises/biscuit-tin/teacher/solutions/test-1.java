import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class BiscuitTinTest {
    @Test
    void test() {
        BiscuitTin tin = new BiscuitTin();
        tin.take();
        assertEquals(5, tin.left());
        tin.refill();
        assertEquals(15, tin.left());
    }
}
