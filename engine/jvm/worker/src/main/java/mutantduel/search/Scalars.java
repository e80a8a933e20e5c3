package mutantduel.search;

import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** The immutable types that are written as one literal. All but String are treated as numbers on a line. */
final class Scalars {
    private record Line(Function<Number, Object> from, Function<Object, Number> to) {}

    private static final Map<Class<?>, Line> LINES = new HashMap<>();
    /** Dates count from a leap year's first day, so that small numbers give dates such as 29 February. */
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    private static final LocalDateTime FIRST_MOMENT = FIRST_DAY.atStartOfDay();
    private static final int FARTHEST = 700_000;

    static {
        whole(Boolean.class, n -> (n & 1) != 0, value -> value ? 1 : 0);
        whole(Character.class, n -> (char)n, value -> value);
        whole(Byte.class, n -> (byte)n, value -> value);
        whole(Short.class, n -> (short)n, value -> value);
        whole(Integer.class, n -> (int)n, value -> value);
        whole(Long.class, n -> n, value -> value);
        whole(BigInteger.class, BigInteger::valueOf, BigInteger::longValue);
        whole(LocalDate.class,
              n -> FIRST_DAY.plusDays(n % FARTHEST), value -> value.toEpochDay() - FIRST_DAY.toEpochDay());
        whole(LocalTime.class, LocalTime.MIDNIGHT::plusMinutes, value -> value.toSecondOfDay() / 60);
        whole(LocalDateTime.class,
              n
              -> FIRST_MOMENT.plusMinutes(n % (FARTHEST * 1440L)),
              value -> Duration.between(FIRST_MOMENT, value).toMinutes());
        whole(Duration.class, n -> Duration.ofSeconds((int)n), Duration::getSeconds);
        whole(Instant.class,
              n
              -> FIRST_MOMENT.toInstant(ZoneOffset.UTC).plusSeconds((int)n),
              value -> value.getEpochSecond() - FIRST_MOMENT.toEpochSecond(ZoneOffset.UTC));
        LINES.put(Float.class, new Line(Number::floatValue, Number.class ::cast));
        LINES.put(Double.class, new Line(Number::doubleValue, Number.class ::cast));
        LINES.put(BigDecimal.class,
                  new Line(n
                           -> Double.isFinite(n.doubleValue()) && Math.abs(Math.getExponent(n.doubleValue())) < 70
                                  ? new BigDecimal(n.toString())
                                  : BigDecimal.ZERO,
                           Number.class ::cast));
    }

    private Scalars() {}

    private static <T> void whole(Class<T> type, LongFunction<T> from, ToLongFunction<T> to) {
        LINES.put(type, new Line(n -> from.apply(n.longValue()), value -> to.applyAsLong(type.cast(value))));
    }

    static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    static boolean covers(Class<?> type) {
        return type.isPrimitive() || type == String.class || LINES.containsKey(type);
    }

    static boolean isFractional(Class<?> boxed) {
        return boxed == Double.class || boxed == Float.class || boxed == BigDecimal.class;
    }

    static Object from(Class<?> boxed, Number number) {
        return LINES.get(boxed).from.apply(number);
    }

    static Number numberOf(Object scalar) {
        return LINES.get(scalar.getClass()).to.apply(scalar);
    }

    /** Whole numbers are moved by whole steps, and wrap. */
    static Object moved(Object scalar, double distance) {
        Number now = numberOf(scalar);
        return isFractional(scalar.getClass()) ? from(scalar.getClass(), now.doubleValue() + distance)
                                               : from(scalar.getClass(), now.longValue() + Math.round(distance));
    }
}
