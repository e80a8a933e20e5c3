import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class ScarecrowTest {
    @Test
    void test() {
        Scarecrow.Field field = mock(Scarecrow.Field.class);
        Scarecrow.watch(field);
        verify(field, never()).honk();
    }
}
