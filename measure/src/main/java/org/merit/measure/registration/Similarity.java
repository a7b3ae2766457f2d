package org.merit.measure.registration;

import java.util.Arrays;
import java.util.List;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * Normalised mutual information (Studholme, Hill and Hawkes, 1999) between samples of one image and another image, as
 * (H(A) + H(B)) / H(A, B) - 1: 0 for unrelated images and 1 where each value tells the other.
 */
record Similarity(Samples samples, Volume other, int bins) {
    private static final int CHUNK = 8192;

    /** With less of the body in both images, chance agreement would win. */
    private static final double LEAST_OVERLAP = 0.1;

    /**
     * How well a motion matches the images.
     *
     * @param motion takes the samples into the other image
     * @param overlap the share of the sampled body that lands in the other image
     */
    record Fit(Rigid motion, double similarity, double overlap) {
        /** Ranks fits that lie far apart: a small part is more easily matched by chance. */
        double merit() {
            return similarity * Math.sqrt(overlap);
        }
    }

    Fit fit(Rigid motion, Workers workers) {
        List<double[]> parts = workers.map((samples.count() + CHUNK - 1) / CHUNK, chunk -> histogram(motion, chunk));
        double[] sums = new double[bins * bins + 2];
        for (double[] part : parts) {
            for (int n = 0; n < sums.length; n++) {
                sums[n] += part[n];
            }
        }
        double overlap = sums[bins * bins + 1] / Math.max(1e-9, sums[bins * bins]);
        double[] joint = Arrays.copyOf(sums, bins * bins);
        double[] own = new double[bins];
        double[] others = new double[bins];
        for (int n = 0; n < joint.length; n++) {
            own[n / bins] += joint[n];
            others[n % bins] += joint[n];
        }
        double together = entropy(joint);
        boolean telling = overlap >= LEAST_OVERLAP && together > 1e-9;
        return new Fit(motion, telling ? (entropy(own) + entropy(others)) / together - 1 : 0, overlap);
    }

    /**
     * The joint histogram, then the sum of all sampled values and of those that landed. Samples fade out over the last
     * half voxel and are shared between two bins, so that the similarity changes smoothly with the motion.
     */
    private double[] histogram(Rigid motion, int chunk) {
        Grid grid = other.grid();
        Vec3 at = grid.indexOf(motion.offsetMm());
        Vec3 alongX = grid.indexOf(grid.origin().plus(motion.x()));
        Vec3 alongY = grid.indexOf(grid.origin().plus(motion.y()));
        Vec3 alongZ = grid.indexOf(grid.origin().plus(motion.z()));
        double[] counts = new double[bins * bins + 2];
        double all = 0;
        double landed = 0;
        float top = bins - 1.001f;
        int end = Math.min(samples.count(), (chunk + 1) * CHUNK);
        for (int n = chunk * CHUNK; n < end; n++) {
            double x = samples.coordinate(n, 0);
            double y = samples.coordinate(n, 1);
            double z = samples.coordinate(n, 2);
            double i = at.x() + x * alongX.x() + y * alongY.x() + z * alongZ.x();
            double j = at.y() + x * alongX.y() + y * alongY.y() + z * alongZ.y();
            double k = at.z() + x * alongX.z() + y * alongY.z() + z * alongZ.z();
            double weight = fade(i, grid.nx()) * fade(j, grid.ny()) * fade(k, grid.nz());
            all += samples.value(n);
            if (weight > 0) {
                float place = Interpolation.linearAt(other, i, j, k) * top;
                int bin = (int) place;
                int cell = Math.round(samples.value(n) * top) * bins + bin;
                double upper = weight * (place - bin);
                counts[cell] += weight - upper;
                counts[cell + 1] += upper;
                landed += weight * samples.value(n);
            }
        }
        counts[bins * bins] = all;
        counts[bins * bins + 1] = landed;
        return counts;
    }

    private static double fade(double index, int size) {
        if (index >= 0 && index <= size - 1) {
            return 1;
        }
        double left = 1 - 2 * (index < 0 ? -index : index - (size - 1));
        return left > 0 ? left : 0;
    }

    private static double entropy(double[] counts) {
        double total = 0;
        double sum = 0;
        for (double count : counts) {
            if (count > 0) {
                total += count;
                sum += count * StrictMath.log(count);
            }
        }
        return total == 0 ? 0 : StrictMath.log(total) - sum / total;
    }
}
