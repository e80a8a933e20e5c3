import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class CongaTest {
    @Test
    void test() {
        Conga conga = new Conga();
        conga.join("Ann");
        conga.join("Bo");
        assertEquals(List.of("Ann", "Bo"), conga.dancers());
    }
}
