package org.merit.pet.montecarlo;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The singles of one slice of time. The slice is a loop, its end joined to its start, so that windows and dead time
 * have no edges and slices need nothing from each other.
 */
final class Hits {
    final double lengthPs;
    int size;
    double[] timePs = new double[1 << 10];
    int[] crystal = new int[timePs.length];

    /** Twice the number of the decay, plus 1 if the photon scattered in the phantom. */
    int[] origin = new int[timePs.length];

    Hits(double lengthPs) {
        this.lengthPs = lengthPs;
    }

    void add(double atPs, int inCrystal, int decay, boolean scattered) {
        if (size == timePs.length) {
            timePs = Arrays.copyOf(timePs, 2 * size);
            crystal = Arrays.copyOf(crystal, 2 * size);
            origin = Arrays.copyOf(origin, 2 * size);
        }
        timePs[size] = atPs < 0 ? atPs + lengthPs : atPs >= lengthPs ? atPs - lengthPs : atPs;
        crystal[size] = inCrystal;
        origin[size++] = decay << 1 | (scattered ? 1 : 0);
    }

    /** Puts them in order of time. Times are uniform, so dealing them into as many buckets leaves little to do. */
    void sort() {
        double perPs = size / lengthPs;
        int[] starts = new int[size + 2];
        for (int n = 0; n < size; n++) {
            starts[(int) (timePs[n] * perPs) + 1]++;
        }
        for (int n = 0; n <= size; n++) {
            starts[n + 1] += starts[n];
        }
        int[] order = new int[size];
        for (int n = 0; n < size; n++) {
            order[starts[(int) (timePs[n] * perPs)]++] = n;
        }
        double[] times = new double[size];
        int[] crystals = new int[size];
        int[] origins = new int[size];
        for (int n = 0; n < size; n++) {
            int from = order[n];
            int to = n;
            for (; to > 0 && times[to - 1] > timePs[from]; to--) {
                times[to] = times[to - 1];
                crystals[to] = crystals[to - 1];
                origins[to] = origins[to - 1];
            }
            times[to] = timePs[from];
            crystals[to] = crystal[from];
            origins[to] = origin[from];
        }
        timePs = times;
        crystal = crystals;
        origin = origins;
    }

    /** Paralysable dead time: drops each sorted single that follows another in its module, kept or not, too soon. */
    void dropDead(double deadPs, IntUnaryOperator moduleOf, int modules) {
        double[] latest = new double[modules];
        Arrays.fill(latest, Double.NEGATIVE_INFINITY);
        for (int n = size - 1; n >= 0 && timePs[n] > lengthPs - deadPs; n--) {
            int module = moduleOf.applyAsInt(crystal[n]);
            latest[module] = Math.max(latest[module], timePs[n] - lengthPs);
        }
        int kept = 0;
        for (int n = 0; n < size; n++) {
            int module = moduleOf.applyAsInt(crystal[n]);
            double at = timePs[n];
            if (at - latest[module] >= deadPs) {
                timePs[kept] = at;
                crystal[kept] = crystal[n];
                origin[kept++] = origin[n];
            }
            latest[module] = at;
        }
        size = kept;
    }
}
