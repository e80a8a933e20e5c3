import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class ScarecrowTest {
    @Test
    void threeCrows() {
        Scarecrow.Field field = mock(Scarecrow.Field.class);
        when(field.crows()).thenReturn(3);
        assertTrue(Scarecrow.watch(field));
        verify(field).honk();
    }

    @Test
    void aWholeFlock() {
        Scarecrow.Field field = mock(Scarecrow.Field.class);
        when(field.crows()).thenReturn(40);
        assertTrue(Scarecrow.watch(field));
        verify(field).honk();
    }

    @Test
    void twoCrows() {
        Scarecrow.Field field = mock(Scarecrow.Field.class);
        when(field.crows()).thenReturn(2);
        assertFalse(Scarecrow.watch(field));
    }

    @Test
    void noCrows() {
        Scarecrow.Field field = mock(Scarecrow.Field.class);
        when(field.crows()).thenReturn(0);
        assertFalse(Scarecrow.watch(field));
    }
}
