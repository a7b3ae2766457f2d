package org.merit.measure.registration;

import java.util.Arrays;
import java.util.Random;
import org.merit.core.InputException;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * The range of values that shows an image's anatomy. It leaves out a CT's padding and the hottest spots, such as the
 * bladder, which differ most between two scans.
 */
public record Window(float low, float high) {
    private static final int MAX_LOOKED_AT = 200_000;
    private static final float AIR_HU = -1000;

    /**
     * From the lowest 0.5% of the values, or air, to the highest 1% of those above the mean.
     *
     * @throws InputException if the image is uniform
     */
    public static Window of(Volume image) {
        float[] all = image.values();
        Random random = new Random(1);
        float[] values = new float[Math.min(all.length, MAX_LOOKED_AT)];
        int count = 0;
        for (int n = 0; n < values.length; n++) {
            float value = all[values.length == all.length ? n : random.nextInt(all.length)];
            if (Float.isFinite(value)) {
                values[count++] = value;
            }
        }
        Arrays.sort(values, 0, count);
        float low = values[count / 200];
        if (low < AIR_HU && count > 0 && values[count - 1] > AIR_HU) {
            low = AIR_HU;
        }
        double sum = 0;
        for (int n = 0; n < count; n++) {
            sum += Math.max(low, values[n]);
        }
        int above = 0;
        while (above < count && values[count - 1 - above] > sum / count) {
            above++;
        }
        if (above == 0 || !(values[count - 1 - above / 100] > low)) {
            throw new InputException(
                    "The image is uniform, so there is nothing to match. Check that it is the right one.");
        }
        return new Window(low, values[count - 1 - above / 100]);
    }

    /** The image with this window stretched from 0 to 1, and clipped there. NaN becomes 0. */
    public Volume apply(Volume image) {
        float[] from = image.values();
        float[] to = new float[from.length];
        float scale = 1 / (high - low);
        for (int n = 0; n < to.length; n++) {
            to[n] = from[n] > low ? Math.min(1, (from[n] - low) * scale) : 0;
        }
        return new Volume(image.grid(), Unit.UNKNOWN, to);
    }
}
