import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class GhostTrainTest {
    @Test
    void test() {
        assertTrue(GhostTrain.mayRide(120));
        assertFalse(GhostTrain.mayRide(119));
    }
}
