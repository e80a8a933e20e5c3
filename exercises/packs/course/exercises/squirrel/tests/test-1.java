import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SquirrelTest {
    @Test
    void findsItsNuts() {
        Squirrel squirrel = new Squirrel();
        squirrel.bury(5);
        assertEquals(5, squirrel.digUp());
    }
}
