import org.junit.jupiter.api.Test;

class LemonadeTest {
    @Test
    void sellsACup() {
        Lemonade.price(1, false);
    }
}
