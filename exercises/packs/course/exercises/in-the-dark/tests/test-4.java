import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class InnTest {
    @Test
    void aGoatStaysFreeAtFirst() {
        assertEquals(48, Inn.bill(6, "goat"));
        assertEquals(8, Inn.bill(1, "goat"));
    }
}
