package shop;

import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import java.util.ArrayDeque;
import java.util.List;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TillTest {
    @ParameterizedTest
    @CsvFileSource(resources = "fares.csv")
    void fares(int age, int fare) { assertEquals(fare, new Till().fare(age)); }

    @Test void mocksWhatIsPackagePrivate() { assertEquals(0, mock(Till.class).fare(1)); }

    @Disabled @Test void broken() { fail(); }

    @Nested
    class Closing {
        @Test void drains() {
            ArrayDeque<String> queue = new ArrayDeque<>(List.of("a"));
            new Till().drain(queue);
            assertTrue(queue.isEmpty());
        }
    }
}
