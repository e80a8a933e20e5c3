/** A goldfish that will always eat. */
public class Goldfish {
    private int flakes;

    /** Feeds it a flake. After two, it has had enough. */
    public String feed() {
        flakes++;
        return flakes <= 2 ? "gulp" : "burp";
    }
}
