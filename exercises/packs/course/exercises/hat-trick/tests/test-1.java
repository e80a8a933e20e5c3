import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class MagicianTest {
    @Test
    void findsARabbit() {
        Magician.Hat hat = mock(Magician.Hat.class);
        when(hat.pull()).thenReturn("a rabbit");
        assertEquals("Behold, a rabbit!", Magician.perform(hat));
        verify(hat).showEmpty();
        verify(hat).tap();
        verify(hat).pull();
    }
}
