public interface Week {
    int HOURS = Rates.DAY << 3;
}
