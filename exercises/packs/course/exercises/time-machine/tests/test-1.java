import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TimeMachineTest {
    @Test
    void aShortTrip() {
        assertEquals(60, TimeMachine.coal(1970));
    }

    @Test
    void refusesTheFuture() {
        assertThrows(IllegalArgumentException.class,
                () -> TimeMachine.coal(3000));
    }

    @Test
    void refusesTheDistantPast() {
        assertThrows(IllegalArgumentException.class,
                () -> TimeMachine.coal(1400));
    }
}
