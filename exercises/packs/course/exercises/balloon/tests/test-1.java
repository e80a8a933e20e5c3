import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class BalloonTest {
    @Test
    void addsUpThePassengers() {
        Balloon balloon = new Balloon();
        assertTrue(balloon.board(70));
        assertTrue(balloon.board(95));
        assertEquals(165, balloon.load());
    }

    @Test
    void liftsExactly300() {
        Balloon balloon = new Balloon();
        balloon.board(210);
        assertTrue(balloon.board(90));
        assertEquals(300, balloon.load());
    }

    @Test
    void refusesMore() {
        Balloon balloon = new Balloon();
        balloon.board(210);
        assertFalse(balloon.board(91));
        assertFalse(new Balloon().board(800));
    }
}
