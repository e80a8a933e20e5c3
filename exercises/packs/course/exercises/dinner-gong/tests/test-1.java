import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class ButlerTest {
    @Test
    void callsToDinner() {
        Butler.callToDinner(mock(Butler.Gong.class), 3);
    }
}
