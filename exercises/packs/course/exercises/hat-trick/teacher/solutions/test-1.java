import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class MagicianTest {
    @Test
    void test() {
        Magician.Hat hat = mock(Magician.Hat.class);
        Magician.perform(hat);
        var order = inOrder(hat);
        order.verify(hat).showEmpty();
        order.verify(hat).tap();
        order.verify(hat).pull();
    }
}
