import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class PlantSitterTest {
    @Test
    void test() {
        PlantSitter.Pot pot = mock(PlantSitter.Pot.class);
        PlantSitter sitter = new PlantSitter(pot, 0);
        sitter.visit();
        sitter.visit();
        verify(pot, never()).pour(anyInt());
        verify(pot).note("refill me");
    }
}
