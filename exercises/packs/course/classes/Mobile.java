/**
 * A mobile to hang over a cot: a toy, or a rod with a smaller mobile
 * at each end.
 *
 * Weights are in grams, and lengths in centimetres.
 */
public class Mobile {
    private static final int ROD_GRAMS = 2;
    private static final int THREAD = 10;

    private final int grams;
    private final Mobile left;
    private final Mobile right;
    private final int leftArm;
    private final int rightArm;

    private Mobile(int grams, Mobile left, int leftArm,
            Mobile right, int rightArm) {
        this.grams = grams;
        this.left = left;
        this.leftArm = leftArm;
        this.right = right;
        this.rightArm = rightArm;
    }

    /** A toy weighs from 1 to 200 grams. */
    public static Mobile toy(int grams) {
        if (grams < 1 || grams > 200) {
            throw new IllegalArgumentException("not for a cot");
        }
        return new Mobile(grams, null, 0, null, 0);
    }

    /** A rod weighs 2 grams, and each arm is from 1 to 30 cm long. */
    public static Mobile rod(Mobile left, int leftArm,
            Mobile right, int rightArm) {
        if (left == null || right == null) {
            throw new IllegalArgumentException("a bare end");
        }
        if (Math.min(leftArm, rightArm) < 1
                || Math.max(leftArm, rightArm) > 30) {
            throw new IllegalArgumentException("no such rod");
        }
        return new Mobile(ROD_GRAMS, left, leftArm, right, rightArm);
    }

    /** Of all its toys and rods. */
    public int weight() {
        return isToy() ? grams : grams + left.weight() + right.weight();
    }

    /** How far the lowest toy hangs: each piece has 10 cm of thread. */
    public int drop() {
        if (isToy()) {
            return THREAD;
        }
        return THREAD + Math.max(left.drop(), right.drop());
    }

    /** How far out a toy can swing, as every rod turns. */
    public int reach() {
        if (isToy()) {
            return 0;
        }
        return Math.max(leftArm + left.reach(), rightArm + right.reach());
    }

    /**
     * The rods that hang crooked. Each end pulls with its weight times
     * its arm, and a rod forgives a difference of up to 5.
     */
    public int crookedRods() {
        if (isToy()) {
            return 0;
        }
        int tilt = left.weight() * leftArm - right.weight() * rightArm;
        int below = left.crookedRods() + right.crookedRods();
        return Math.abs(tilt) > 5 ? below + 1 : below;
    }

    /** The same mobile, seen in a mirror. */
    public Mobile mirrored() {
        if (isToy()) {
            return this;
        }
        return rod(right.mirrored(), rightArm, left.mirrored(), leftArm);
    }

    /** The toys from left to right, such as "(5 (3 4))". */
    public String sketch() {
        if (isToy()) {
            return String.valueOf(grams);
        }
        return "(" + left.sketch() + " " + right.sketch() + ")";
    }

    private boolean isToy() {
        return left == null;
    }
}
