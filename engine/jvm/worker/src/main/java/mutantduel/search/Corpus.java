package mutantduel.search;

import java.util.ArrayList;
import java.util.List;

/** The plans that showed something new at a site: a class of difference, a count, or operands nearer to each other. */
final class Corpus {
    private static final int COUNTS = Long.SIZE;
    private static final int NEAREST = 2 * Long.SIZE;
    /** The bits of {@link Comparisons#seen} for equal operands, and for those one apart either way. */
    private static final long BOUNDARY = 0b1101;

    /** The smallest plan that shows one thing. */
    private static final class Slot {
        Plan plan;
        int size;
    }

    private static final class Site {
        final Slot[] slots = new Slot[NEAREST + 1];
        long seen;
        double nearest = Double.POSITIVE_INFINITY;
    }

    private final Site[] sites;
    private final List<Site> reached = new ArrayList<>();
    private final List<Slot> slots = new ArrayList<>();

    Corpus(int siteCount) {
        sites = new Site[siteCount];
    }

    boolean isEmpty() {
        return slots.isEmpty();
    }

    /** Keeps the plan in each slot where, by the {@link Comparisons} of its try, it beats the earlier one. */
    void consider(Plan plan, int size) {
        for (int i = 0; i < Comparisons.touchedCount; i++) {
            int number = Comparisons.touched[i];
            if (sites[number] == null) {
                sites[number] = new Site();
                reached.add(sites[number]);
            }
            Site site = sites[number];
            site.seen |= Comparisons.seen[number];
            offer(site, 0, Comparisons.seen[number], plan, size);
            offer(site, COUNTS, Comparisons.counts(number), plan, size);
            if (Math.abs(Comparisons.nearest.gap[number]) < site.nearest) {
                site.nearest = Math.abs(Comparisons.nearest.gap[number]);
                hold(site, NEAREST, plan, size);
            }
        }
    }

    private void offer(Site site, int first, long bits, Plan plan, int size) {
        for (long left = bits; left != 0; left &= left - 1) {
            int index = first + Long.numberOfTrailingZeros(left);
            if (site.slots[index] == null || size < site.slots[index].size) {
                hold(site, index, plan, size);
            }
        }
    }

    private void hold(Site site, int index, Plan plan, int size) {
        if (site.slots[index] == null) {
            site.slots[index] = new Slot();
            slots.add(site.slots[index]);
        }
        site.slots[index].plan = plan;
        site.slots[index].size = size;
    }

    /** One of the latest finds, or any, or one that stands for a rarely reached site. */
    Plan pick(SeededRandom random) {
        int roll = random.below(100);
        if (roll < 25) {
            Slot slot = random.pickLate(reached).slots[random.chance(50) ? NEAREST : random.below(4)];
            if (slot != null) {
                return slot.plan;
            }
        }
        int among = roll < 60 ? Math.min(slots.size(), 1 << random.between(2, 6)) : slots.size();
        return slots.get(slots.size() - 1 - random.below(among)).plan;
    }

    /** Whether equal operands, or those one apart, are still to be seen at a site. */
    boolean isOpen(int site) {
        return sites[site] == null || (sites[site].seen & BOUNDARY) != BOUNDARY;
    }

    /** The plan that came nearest at a site where the operands were always one way; null if a few draws find none. */
    Plan pickNearMiss(SeededRandom random) {
        for (int draw = 0; draw < 20; draw++) {
            Site site = random.pickLate(reached);
            if (site.slots[NEAREST] != null && (site.seen & 1) == 0) {
                return site.slots[NEAREST].plan;
            }
        }
        return null;
    }
}
