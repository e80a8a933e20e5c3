/** A parrot that likes to have the last word. */
public class Parrot {
    /** Says the last word twice, or asks for a cracker. */
    public static String reply(String heard) {
        String text = heard.trim();
        if (text.isEmpty()) {
            return "Cracker?";
        }
        int space = text.lastIndexOf(' ');
        String word = text.substring(space + 1);
        if (word.toLowerCase().endsWith("cat")) {
            return "Help!";
        }
        return word + " " + word + "!";
    }
}
