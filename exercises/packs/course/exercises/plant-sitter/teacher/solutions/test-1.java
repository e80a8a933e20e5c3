import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class PlantSitterTest {
    @Test
    void test() {
        PlantSitter.Pot pot = mock(PlantSitter.Pot.class);
        when(pot.moisture()).thenReturn(100, 39);
        PlantSitter sitter = new PlantSitter(pot, 500);
        sitter.visit();
        sitter.visit();
        verify(pot, never()).note(anyString());
        verify(pot).pour(105);
    }
}
