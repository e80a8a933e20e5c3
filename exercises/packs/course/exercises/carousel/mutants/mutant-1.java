/** A carousel with eight horses, numbered from 0 to 7. */
public class Carousel {
    private int horse;

    /** Turns by two horses, and returns the one at the gate. */
    public int turn() {
        horse += 2;
        if (horse >= 7) {
            horse -= 8;
        }
        return horse;
    }

    /** A push moves it to the horse on the opposite side. */
    public void push() {
        horse = (horse + 4) % 8;
    }
}
