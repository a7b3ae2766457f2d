package org.merit.measure.radiomics.prepare;

import java.util.Arrays;
import org.merit.measure.radiomics.prepare.Block.Span;

/**
 * The weights that give some new voxels of one axis from the old ones, with the edge value extended outwards. Sums are
 * in double precision, since bin edges, rounding and the mask's threshold all turn small errors into whole steps.
 */
final class Taps {
    private final int[] first;
    private final double[][] weights;
    private final Span source;

    Taps(Axis axis, Span wanted, Interpolator interpolator) {
        first = new int[wanted.size()];
        weights = new double[first.length][];
        int from = Integer.MAX_VALUE;
        int to = 0;
        for (int n = 0; n < first.length; n++) {
            weigh(n, axis.position(wanted.from() + n), axis.oldSize() - 1, interpolator);
            from = Math.min(from, first[n]);
            to = Math.max(to, first[n] + weights[n].length);
        }
        source = new Span(from, to);
    }

    private void weigh(int n, double position, int last, Interpolator interpolator) {
        int below = (int) Math.floor(position);
        int radius = position == below ? 0 : interpolator.radius();
        int lowest = below - Math.max(0, radius - 1);
        int start = Math.max(0, Math.min(last, lowest));
        double[] all = new double[Math.max(0, Math.min(last, below + radius)) - start + 1];
        double sum = 0;
        for (int old = lowest; old <= below + radius; old++) {
            double weight = interpolator.weight(old - position);
            all[Math.max(0, Math.min(last, old)) - start] += weight;
            sum += weight;
        }
        // Zero weights are dropped, so that a NaN spreads no further than it must.
        int from = all[0] == 0 ? 1 : 0;
        int to = all[all.length - 1] == 0 ? all.length - 1 : all.length;
        first[n] = start + from;
        weights[n] = Arrays.copyOfRange(all, from, to);
        for (int tap = 0; tap < weights[n].length; tap++) {
            weights[n][tap] /= sum;
        }
    }

    /** The old voxels that are read. */
    Span source() {
        return source;
    }

    /** The new values of a row whose {@link #source} starts at {@code values[start]}. */
    double[] along(float[] values, int start) {
        double[] row = new double[first.length];
        for (int n = 0; n < row.length; n++) {
            double[] taps = weights[n];
            int at = start + first[n] - source.from();
            double sum = 0;
            for (int tap = 0; tap < taps.length; tap++) {
                sum += taps[tap] * values[at + tap];
            }
            row[n] = sum;
        }
        return row;
    }

    /** New row {@code n}, from the row of each voxel of the {@link #source}. */
    double[] across(int n, double[][] rows) {
        double[] sum = new double[rows[0].length];
        for (int tap = 0; tap < weights[n].length; tap++) {
            double[] row = rows[first[n] - source.from() + tap];
            double weight = weights[n][tap];
            for (int i = 0; i < sum.length; i++) {
                sum[i] += weight * row[i];
            }
        }
        return sum;
    }
}
