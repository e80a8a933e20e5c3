public class Gate {
    static void check(int age) {
        if (age < 18) {
            System.exit(0);
        }
    }
}
