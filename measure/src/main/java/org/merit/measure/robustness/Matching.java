package org.merit.measure.robustness;

import java.util.Arrays;
import java.util.List;
import org.merit.core.image.Vec3;

/**
 * Finds the parts of an insert again after the phantom was moved. Uptake, volume and the distances between parts do not
 * depend on where it lies, so the match with the least squared change in them is taken. Where a symmetry leaves a tie,
 * the match that needs the least turning wins.
 */
public final class Matching {
    /** The changes that weigh the same: about what a repeat scan shows. */
    private static final double UPTAKE_SHARE = 0.05;

    private static final double VOLUME_SHARE = 0.2;
    private static final double DISTANCE_MM = 2;
    private static final double TURN_MM = 100;

    private final List<Insert.Part> first;
    private final List<Insert.Part> other;
    private int[] best = new int[0];
    private double least = Double.POSITIVE_INFINITY;

    private Matching(List<Insert.Part> first, List<Insert.Part> other) {
        this.first = first;
        this.other = other;
    }

    /** For each of the first parts, its place among the others, of which there must be as many or more. */
    public static int[] of(List<Insert.Part> first, List<Insert.Part> other) {
        Matching matching = new Matching(first, other);
        matching.extend(new int[0], 0);
        return matching.best;
    }

    private void extend(int[] chosen, double cost) {
        if (cost >= least) {
            return;
        }
        if (chosen.length == first.size()) {
            best = chosen;
            least = cost;
            return;
        }
        for (int next = 0; next < other.size(); next++) {
            int place = next;
            if (Arrays.stream(chosen).noneMatch(used -> used == place)) {
                int[] longer = Arrays.copyOf(chosen, chosen.length + 1);
                longer[chosen.length] = place;
                extend(longer, cost + added(chosen, other.get(place)));
            }
        }
    }

    private double added(int[] chosen, Insert.Part to) {
        Insert.Part from = first.get(chosen.length);
        double cost = Math.pow(Math.log(to.uptake() / from.uptake()) / UPTAKE_SHARE, 2)
                + Math.pow(Math.log(to.volumeMl() / from.volumeMl()) / VOLUME_SHARE, 2);
        for (int earlier = 0; earlier < chosen.length; earlier++) {
            Vec3 before = from.centre().minus(first.get(earlier).centre());
            Vec3 after = to.centre().minus(other.get(chosen[earlier]).centre());
            cost += Math.pow((after.length() - before.length()) / DISTANCE_MM, 2)
                    + Math.pow(after.minus(before).length() / TURN_MM, 2);
        }
        return cost;
    }
}
