import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class GhostTrainTest {
    @Test
    void aToddlerAndAGrownUp() {
        assertFalse(GhostTrain.mayRide(90));
        assertTrue(GhostTrain.mayRide(180));
    }
}
