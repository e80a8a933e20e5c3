import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class CongaTest {
    @Test
    void everyoneJoins() {
        Conga conga = new Conga();
        conga.join("Ann");
        conga.join("Bo");
        conga.join("Cy");
        assertEquals(3, conga.dancers().size());
        assertTrue(conga.dancers()
                .containsAll(List.of("Ann", "Bo", "Cy")));
    }

    @Test
    void nobodyJoinsTwice() {
        Conga conga = new Conga();
        conga.join("Ann");
        conga.join("Bo");
        conga.join("Ann");
        conga.join("Bo");
        assertEquals(2, conga.dancers().size());
    }
}
