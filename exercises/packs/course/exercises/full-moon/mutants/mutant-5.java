/** A forecast for the neighbours of a werewolf. */
public class Werewolf {
    /**
     * He howls at night, if the moon is full or he is hungry,
     * unless he has a sore throat.
     */
    public static boolean howls(boolean night, boolean fullMoon,
            boolean hungry, boolean soreThroat) {
        return night && hungry && !soreThroat;
    }
}
