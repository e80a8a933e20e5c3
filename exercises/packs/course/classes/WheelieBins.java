import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.temporal.ChronoUnit;

/**
 * Knows which bin goes out, and when.
 *
 * The lorry comes once a week. It takes the black bin and the blue
 * bin in turn, and in the warm months the green bin with the blue.
 */
public class WheelieBins {
    private final LocalDate first;

    /** The first round takes the black bin, on a Monday to Friday. */
    public WheelieBins(int year, int month, int day) {
        first = LocalDate.of(year, month, day);
        if (first.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0) {
            throw new IllegalArgumentException("not at weekends");
        }
    }

    /**
     * The date of a round, counted from 0. One that falls on 25 or 26
     * December or on 1 January comes two days late, or three if that
     * would be a Sunday.
     */
    public LocalDate dateOf(int round) {
        if (round < 0) {
            throw new IllegalArgumentException("no such round");
        }
        LocalDate date = first.plusWeeks(round);
        if (!isHoliday(date)) {
            return date;
        }
        boolean friday = date.getDayOfWeek() == DayOfWeek.FRIDAY;
        return date.plusDays(friday ? 3 : 2);
    }

    /** The next round, which may be on this very day. */
    public int nextRound(int year, int month, int day) {
        LocalDate today = LocalDate.of(year, month, day);
        int round = (int) Math.max(ChronoUnit.WEEKS.between(first, today), 0);
        if (dateOf(round).isBefore(today)) {
            round++;
        }
        return round;
    }

    /** Even rounds are black. Green joins blue from April to October. */
    public String bins(int round) {
        int month = dateOf(round).getMonthValue();
        if (round % 2 == 0) {
            return "black";
        }
        return month >= 4 && month <= 10 ? "blue and green" : "blue";
    }

    /** The note on the fridge, such as "black tomorrow". */
    public String reminder(int year, int month, int day) {
        int round = nextRound(year, month, day);
        LocalDate today = LocalDate.of(year, month, day);
        long days = ChronoUnit.DAYS.between(today, dateOf(round));
        if (days > 1) {
            return bins(round) + " in " + days + " days";
        }
        return bins(round) + (days == 0 ? " today" : " tomorrow");
    }

    private static boolean isHoliday(LocalDate date) {
        int day = date.getDayOfMonth();
        if (date.getMonth() == Month.DECEMBER) {
            return day == 25 || day == 26;
        }
        return date.getDayOfYear() == 1;
    }
}
