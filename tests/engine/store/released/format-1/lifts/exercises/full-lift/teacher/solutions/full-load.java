import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LiftTest {
    @Test
    void movesWithAFullLoad() {
        assertTrue(new Lift().mayMove(400));
    }
}
