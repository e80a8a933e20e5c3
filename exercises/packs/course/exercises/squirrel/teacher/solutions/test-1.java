import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SquirrelTest {
    @Test
    void test() {
        Squirrel squirrel = new Squirrel();
        squirrel.bury(5);
        squirrel.bury(3);
        assertEquals(8, squirrel.digUp());
        assertEquals(0, squirrel.digUp());
    }
}
