import static org.junit.Assert.*;

import org.junit.Test;

public class ShapesTest {
    private final Shapes shapes = new Shapes();

    @Test public void text() {
        assertEquals("A-1true[a, X]", shapes.text(" x", true, 'q'));
        assertEquals("none", shapes.text(3, true, 'q'));
    }

    @Test public void boxed() {
        assertNull(shapes.boxed(null));
        assertEquals(5, (int)shapes.boxed(5));
    }

    @Test public void walk() {
        assertEquals(10, shapes.walk(new int[] {1, 0}));
        assertEquals(3, new Shapes().walk(new int[] {-1, 0}));
    }

    @Test(expected = IllegalArgumentException.class) public void span() { new Shapes.Span(2, 1); }
}
