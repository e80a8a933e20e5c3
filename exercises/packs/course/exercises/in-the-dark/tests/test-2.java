import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class InnTest {
    @Test
    void byHorse() {
        assertEquals(11, Inn.bill(1, "horse"));
        assertEquals(77, Inn.bill(7, "horse"));
    }
}
