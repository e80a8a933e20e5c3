import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class InnTest {
    @Test
    void byCamel() {
        assertEquals(31, Inn.bill(3, "camel"));
        assertEquals(71, Inn.bill(7, "camel"));
    }
}
