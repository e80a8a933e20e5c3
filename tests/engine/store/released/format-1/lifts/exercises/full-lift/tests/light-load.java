import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LiftTest {
    @Test
    void movesWithALightLoad() {
        assertTrue(new Lift().mayMove(80));
    }
}
