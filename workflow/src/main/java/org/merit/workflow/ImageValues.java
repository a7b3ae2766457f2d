package org.merit.workflow;

import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * The range and mean of an image's finite values, over all its frames. All are NaN if it has none.
 *
 * @param maxIndex the voxel index of the maximum, or the mean index of all voxels that hold it
 * @param hottestFrame the first frame that holds the maximum
 * @param undefined how many values are NaN or infinite
 */
record ImageValues(double min, double max, double mean, Vec3 maxIndex, int hottestFrame, long undefined) {
    static ImageValues of(List<Volume> frames) {
        float min = Float.POSITIVE_INFINITY;
        float max = Float.NEGATIVE_INFINITY;
        double sum = 0;
        long count = 0;
        for (Volume frame : frames) {
            for (float value : frame.values()) {
                if (Float.isFinite(value)) {
                    min = value < min ? value : min;
                    max = value > max ? value : max;
                    sum += value;
                    count++;
                }
            }
        }
        Grid grid = frames.get(0).grid();
        long undefined = (long) grid.voxels() * frames.size() - count;
        if (count == 0) {
            return new ImageValues(
                    Double.NaN, Double.NaN, Double.NaN, new Vec3(Double.NaN, Double.NaN, Double.NaN), 0, undefined);
        }
        long[] indices = new long[3];
        long ties = 0;
        int hottest = 0;
        for (int frame = frames.size() - 1; frame >= 0; frame--) {
            float[] values = frames.get(frame).values();
            for (int at = 0; at < values.length; at++) {
                if (values[at] == max) {
                    indices[0] += at % grid.nx();
                    indices[1] += at / grid.nx() % grid.ny();
                    indices[2] += at / grid.nx() / grid.ny();
                    ties++;
                    hottest = frame;
                }
            }
        }
        Vec3 index = new Vec3((double) indices[0] / ties, (double) indices[1] / ties, (double) indices[2] / ties);
        return new ImageValues(min, max, sum / count, index, hottest, undefined);
    }
}
