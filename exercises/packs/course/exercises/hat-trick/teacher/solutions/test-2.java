import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class MagicianTest {
    @Test
    void test() {
        Magician.Hat hat = mock(Magician.Hat.class);
        when(hat.pull()).thenThrow(new IllegalStateException());
        assertEquals("Behold, a hat!", Magician.perform(hat));
    }
}
