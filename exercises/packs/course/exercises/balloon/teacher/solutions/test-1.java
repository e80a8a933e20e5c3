import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class BalloonTest {
    @Test
    void test() {
        Balloon balloon = new Balloon();
        balloon.board(800);
        assertEquals(0, balloon.load());
    }
}
