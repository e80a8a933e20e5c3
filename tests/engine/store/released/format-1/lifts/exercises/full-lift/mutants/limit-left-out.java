public class Lift {
    /** The lift moves with up to 400 kilograms in it. */
    public boolean mayMove(int kilograms) {
        return kilograms < 400;
    }
}
