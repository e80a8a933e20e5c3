/**
 * Turns a message into a telegram, and prices it.
 *
 * The wire carries only the letters A to Z, digits and spaces, and
 * the clerk charges by the word.
 */
public class Telegram {
    private static final int LONGEST_WORD = 8;
    private static final int MINIMUM_PRICE = 10;

    /**
     * The message in capitals, with one space between words. A full
     * stop becomes STOP and a question mark QUERY. Apostrophes vanish,
     * and any other sign ends a word. A closing STOP is left out.
     */
    public static String wire(String message) {
        StringBuilder out = new StringBuilder();
        for (char c : message.toCharArray()) {
            if (c >= 'a' && c <= 'z') {
                out.append((char) (c - 'a' + 'A'));
            } else if (c >= 'A' && c <= 'Z' || c >= '0' && c <= '9') {
                out.append(c);
            } else if (c == '.') {
                out.append(" STOP ");
            } else if (c == '?') {
                out.append(" QUERY ");
            } else if (c != '\'') {
                out.append(' ');
            }
        }
        String text = out.toString().trim().replaceAll(" +", " ");
        if (text.endsWith(" STOP")) {
            return text.substring(0, text.length() - 5);
        }
        return text;
    }

    /**
     * The words charged for. STOP is free, and any other word counts
     * once for every eight characters or part of eight.
     */
    public static int chargedWords(String message) {
        int count = 0;
        for (String word : wire(message).split(" ")) {
            if (!word.equals("STOP")) {
                count += (word.length() + LONGEST_WORD - 1) / LONGEST_WORD;
            }
        }
        return count;
    }

    /**
     * Three pence a word and at least ten, then doubled if the first
     * word is URGENT. A message with no charged word is refused.
     */
    public static int price(String message) {
        int words = chargedWords(message);
        if (words == 0) {
            throw new IllegalArgumentException("nothing to send");
        }
        int pence = Math.max(3 * words, MINIMUM_PRICE);
        boolean urgent = (wire(message) + " ").startsWith("URGENT ");
        return urgent ? 2 * pence : pence;
    }
}
