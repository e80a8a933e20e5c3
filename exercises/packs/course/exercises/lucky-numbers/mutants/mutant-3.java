/** Works out the cloth for a patchwork quilt. */
public class Quilt {
    /** Each patch is a square of cloth, with sides in cm. */
    public static int cloth(int rows, int columns, int side) {
        int patches = rows * columns;
        int area = side;
        return patches * area;
    }
}
