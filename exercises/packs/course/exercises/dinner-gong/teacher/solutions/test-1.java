import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class ButlerTest {
    @Test
    void test() {
        Butler.Gong gong = mock(Butler.Gong.class);
        Butler.callToDinner(gong, 3);
        verify(gong).strike(4);
    }
}
