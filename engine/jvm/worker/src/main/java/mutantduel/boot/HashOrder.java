package mutantduel.boot;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.math.RoundingMode;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Fixes the two things that make the order of a collection vary between JVMs: identity hashes, and the direction of
 * `Set.of` and `Map.of`. Both are the same in every run, unless a run asks for another order, which shows whether a
 * test depends on them. The JDK's own methods call this; see Agent.
 */
public final class HashOrder {
    /** HashMap folds higher bits into the lower ones, which would spoil the reversal. */
    private static final int LOW_BITS = 0xffff;
    /** Its multiples spread evenly over the 32-bit numbers. */
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object object, ReferenceQueue<Object> queue) {
            super(object, queue);
            hash = System.identityHashCode(object);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            return other == this || (other instanceof Key key && get() != null && key.get() == get());
        }
    }

    private static final Map<Object, Integer> HASHES = new HashMap<>();
    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();
    /** 0 is the usual order, 1 its reverse, and each further number a mixed one. */
    private static volatile int order;
    private static boolean used;
    /** The JDK's objects are counted apart, since a library may hash some when it is first used. */
    private static int ownObjects;
    private static int jdkObjects;

    private HashOrder() {}

    public static synchronized void begin(int newOrder) {
        order = newOrder;
        used = false;
        numberFrom(0);
    }

    /** The objects that are hashed from now on get the numbers after this one. */
    public static synchronized void numberFrom(int number) {
        ownObjects = number;
        jdkObjects = number;
    }

    /** Whether anything since `begin` could have come out differently in another order. */
    public static boolean wasUsed() {
        return used;
    }

    /** Object.hashCode. The objects of the compiler, the libraries and the JVM itself keep the JVM's hash. */
    public static int ofObject(Object object) {
        Class<?> type = object.getClass();
        ClassLoader loader = type.getClassLoader();
        if (loader instanceof DisposableLoader) {
            return numberOf(object, true);
        }
        boolean holdsData = loader == null &&
                            (type == Object.class || type.isArray() || object instanceof Collection ||
                             object instanceof CharSequence || object instanceof Number || object instanceof Throwable);
        return holdsData ? numberOf(object, false) : System.identityHashCode(object);
    }

    public static int ofMock(Object mock) {
        return numberOf(mock, true);
    }

    /**
     * Enum.hashCode. The JDK's constants are keys of maps that outlive a run, so theirs cannot be reversed; and those
     * that the JVM itself uses are in maps that were filled before the JVM started.
     */
    public static int ofEnum(Object object) {
        Enum<?> constant = (Enum<?>)object;
        ClassLoader loader = object.getClass().getClassLoader();
        if (loader instanceof DisposableLoader) {
            return ordered(constant.ordinal());
        }
        boolean isData = loader == null && (object instanceof TemporalAccessor || object instanceof TemporalUnit ||
                                            object instanceof TimeUnit || object instanceof RoundingMode);
        return isData ? constant.name().hashCode() : System.identityHashCode(object);
    }

    /** ImmutableCollections.REVERSE. */
    public static boolean iteratesUpwards() {
        used = true;
        return order % 2 == 0;
    }

    /** ImmutableCollections.SALT32L: where in its table an iterator starts, as a fraction of 32 bits. */
    public static long iterationStart() {
        return order == 0 ? 0xffff_ffffL : Integer.toUnsignedLong((order - 1) * GOLDEN_RATIO);
    }

    private static int ordered(int number) {
        used = true;
        int mixed = (number + (order << 20)) * GOLDEN_RATIO;
        return order == 0 ? number : order == 1 ? number ^ LOW_BITS : ((mixed ^ (mixed >>> 15)) * GOLDEN_RATIO) >>> 1;
    }

    /** Objects are numbered in the order in which they are first asked. */
    private static synchronized int numberOf(Object object, boolean isOwn) {
        for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            HASHES.remove(gone);
        }
        Integer hash = HASHES.get(new Key(object, null));
        if (hash == null) {
            hash = ordered(isOwn ? ++ownObjects : LOW_BITS + 1 + ++jdkObjects);
            HASHES.put(new Key(object, COLLECTED), hash);
        }
        return hash;
    }
}
