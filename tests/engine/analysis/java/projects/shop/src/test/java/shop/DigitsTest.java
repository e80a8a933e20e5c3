package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class DigitsTest {
    @Parameterized.Parameters(name = "{0}") public static Object[][] rows() { return new Object[][] {{0, 0}, {42, 2}}; }

    @Parameterized.Parameter(0) public int number;
    @Parameterized.Parameter(1) public int digits;

    @Test public void counts() { assertEquals(digits, new Till().digits(number)); }
}
