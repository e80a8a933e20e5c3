/**
 * Reads one row of a knitting pattern, such as "k2 (yo tog)3 p".
 *
 * A knit (k) or a purl (p) uses one stitch and makes one. A yarn over
 * (yo) makes one from nothing, and tog knits two into one. A number
 * repeats the stitch or the bracket before it, from 1 to 99 times.
 */
public class KnittingRow {
    private final String text;
    private int at;
    private int uses;
    private int makes;

    /** Spaces may stand between items. A mistake names its column. */
    public KnittingRow(String text) {
        this.text = text;
        readItems();
        if (at < text.length()) {
            throw mistake("stray )");
        }
    }

    /** The stitches that one pass through the pattern takes. */
    public int uses() {
        return uses;
    }

    /** The stitches that one pass through the pattern leaves. */
    public int makes() {
        return makes;
    }

    /**
     * The stitches after a row. The pattern is worked as often as it
     * fits, and the rest are knitted plain. One that uses no stitch is
     * worked once.
     */
    public int after(int stitches) {
        int times = uses == 0 ? 1 : stitches / uses;
        return stitches + times * (makes - uses);
    }

    private void readItems() {
        while (at < text.length() && text.charAt(at) != ')') {
            if (!take(" ")) {
                int usedBefore = uses;
                int madeBefore = makes;
                readItem();
                int times = readRepeat();
                uses = usedBefore + (uses - usedBefore) * times;
                makes = madeBefore + (makes - madeBefore) * times;
            }
        }
    }

    private void readItem() {
        if (take("(")) {
            readItems();
            if (!take(")")) {
                throw mistake("missing )");
            }
            return;
        }
        if (take("k") || take("p")) {
            uses++;
        } else if (take("tog")) {
            uses += 1;
        } else if (!take("yo")) {
            throw mistake("unknown stitch");
        }
        makes++;
    }

    private int readRepeat() {
        int start = at;
        int times = 0;
        while (at < text.length() && isDigit(text.charAt(at))) {
            times = 10 * times + text.charAt(at) - '0';
            if (times == 0 || times > 99) {
                throw mistake("bad repeat");
            }
            at++;
        }
        return at == start ? 1 : times;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private boolean take(String word) {
        if (!text.startsWith(word, at)) {
            return false;
        }
        at += word.length();
        return true;
    }

    private IllegalArgumentException mistake(String what) {
        return new IllegalArgumentException(what + " at " + (at + 1));
    }
}
