import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TimeMachineTest {
    @Test
    void test() {
        var e = assertThrows(IllegalArgumentException.class, () -> TimeMachine.coal(1400));
        assertEquals("100 years too far", e.getMessage());
    }
}
