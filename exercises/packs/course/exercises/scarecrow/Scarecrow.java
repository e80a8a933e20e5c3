/** A scarecrow with a horn, and neighbours who like to sleep. */
public class Scarecrow {
    public interface Field {
        int crows();

        void honk();
    }

    /** Honks only at three crows or more, and says if it did. */
    public static boolean watch(Field field) {
        if (field.crows() >= 3) {
            field.honk();
            return true;
        }
        return false;
    }
}
