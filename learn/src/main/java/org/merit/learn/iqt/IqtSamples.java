package org.merit.learn.iqt;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * Random patches of one pair of images: all that fitting needs of it. They serve any patch up to their own size, with
 * the same result. The first three quarters are as scanned, and the rest hold a lesion for training that preserves SUV.
 */
public final class IqtSamples {
    /** The patches that one model draws on, over all its pairs. */
    private static final int PER_MODEL = 400_000;

    private static final int EXTRAS = 3;

    private final String patient;
    private final int patch;
    private final Sampling sampling;
    /** For each patch, its voxels, its target, its slice's noise, and 1 if it is at an end or else 0. */
    private final float[] rows;

    private IqtSamples(String patient, int patch, Sampling sampling, float[] rows) {
        this.patient = patient;
        this.patch = patch;
        this.sampling = sampling;
        this.rows = rows;
    }

    /** How many patches to draw from each of so many pairs. Together they take 200 MB for a patch of 5. */
    public static int countFor(int pairs) {
        return Math.max(4, PER_MODEL / Math.max(4, pairs));
    }

    /** Draws enough for a model of 100 pairs or so, from the body found in the low-dose image. */
    public static IqtSamples draw(Volume low, Volume full, String patient, int patch, Seed seed) {
        return draw(low, full, patient, patch, null, countFor(100), seed);
    }

    /**
     * Draws patches evenly from the body.
     *
     * @param mask the body on the low-dose image's grid, or null: see {@link Body}
     * @param count see {@link #countFor}; a body with fewer voxels gives that many
     * @throws InputException if the images differ in grid or unit, are not finite, or show no body
     */
    public static IqtSamples draw(
            Volume low, Volume full, String patient, int patch, @Nullable Volume mask, int count, Seed seed) {
        IqtSettings.checkPatch(patch);
        Volume noisy = Orientation.aligned(low);
        Volume clean = Orientation.aligned(full);
        checkPair(noisy, clean);
        int[] body = Body.voxels(noisy, mask == null ? null : Orientation.aligned(mask));
        if (body.length == 0) {
            throw new InputException("there is no body to learn from: the low-dose image, or its mask, is empty.");
        }

        SliceNoise noise = new SliceNoise(noisy, body);
        UniformRandomProvider random = seed.random();
        int[] voxels = new int[Math.min(count, body.length)];
        Arrays.setAll(voxels, n -> body[random.nextInt(body.length)]);
        int size = patch * patch * patch;
        IqtSamples samples =
                new IqtSamples(patient, patch, Sampling.of(low), new float[voxels.length * (size + EXTRAS)]);

        Insertion insertion = new Insertion(patch, samples.sampling.voxelMm(), Body.median(clean, voxels), random);
        FloatBuffer rows = FloatBuffer.wrap(samples.rows);
        Patches lows = new Patches(noisy, patch);
        Patches fulls = new Patches(clean, patch);
        float[] lowPatch = new float[size];
        float[] fullPatch = new float[size];
        for (int n = 0; n < voxels.length; n++) {
            lows.cut(voxels[n], lowPatch);
            float target = clean.values()[voxels[n]];
            if (n >= samples.scanned()) {
                fulls.cut(voxels[n], fullPatch);
                target = insertion.insert(lowPatch, fullPatch);
            }
            boolean atEnd = Body.isAtEnd(voxels[n], noisy.grid());
            rows.put(lowPatch).put(target).put(noise.at(voxels[n])).put(atEnd ? 1 : 0);
        }
        return samples;
    }

    private static void checkPair(Volume low, Volume full) {
        if (!low.grid().matches(full.grid())) {
            throw new InputException("the images of a pair must share one grid, but the low-dose one is "
                    + low.grid().describe() + " and the full-dose one "
                    + full.grid().describe()
                    + ", or they lie apart. Reconstruct both alike.");
        }
        if (low.unit() != full.unit()) {
            throw new InputException(
                    "the low-dose image's unit is " + low.unit().text() + ", but the full-dose one's is "
                            + full.unit().text() + ". Convert both to SUV.");
        }
        Body.requireFinite(full);
    }

    public String patient() {
        return patient;
    }

    public int patch() {
        return patch;
    }

    public Sampling sampling() {
        return sampling;
    }

    /** The number of patches. */
    public int count() {
        return rows.length / width();
    }

    private int width() {
        return patch * patch * patch + EXTRAS;
    }

    /** How many of the patches, from the first, are as scanned. */
    int scanned() {
        return count() - count() / 4;
    }

    float target(int row) {
        return rows[(row + 1) * width() - 3];
    }

    float sliceNoise(int row) {
        return rows[(row + 1) * width() - 2];
    }

    /** Whether it is in the end slices, which the plain method leaves out. */
    boolean isAtEnd(int row) {
        return rows[(row + 1) * width() - 1] > 0;
    }

    /** The voxels of a patch at these offsets from its centre. */
    float[] voxels(int row, int[] offsets) {
        int size = patch * patch * patch;
        float[] voxels = new float[offsets.length];
        for (int n = 0; n < voxels.length; n++) {
            voxels[n] = rows[row * width() + size / 2 + offsets[n]];
        }
        return voxels;
    }

    /** For a cache that only this build reads. */
    public byte[] toBytes() {
        byte[] name = patient.getBytes(StandardCharsets.UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(36 + name.length + 4 * rows.length);
        bytes.putInt(name.length)
                .put(name)
                .putInt(patch)
                .putInt(List.of(Unit.values()).indexOf(sampling.unit()));
        for (int axis = 0; axis < 3; axis++) {
            bytes.putDouble(sampling.voxelMm().get(axis));
        }
        bytes.asFloatBuffer().put(rows);
        return bytes.array();
    }

    /** The inverse of {@link #toBytes}. */
    public static IqtSamples fromBytes(byte[] stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored);
        byte[] name = new byte[bytes.getInt()];
        int patch = bytes.get(name).getInt();
        Unit unit = Unit.values()[bytes.getInt()];
        Vec3 voxelMm = new Vec3(bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
        float[] rows = new float[bytes.remaining() / 4];
        bytes.asFloatBuffer().get(rows);
        return new IqtSamples(new String(name, StandardCharsets.UTF_8), patch, new Sampling(voxelMm, unit), rows);
    }
}
