package org.merit.pet.projector;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;

/** Separable convolution of {@link Columns} with symmetric kernels, zero beyond the box. It is its own transpose. */
public final class Blur {
    private final float[][] kernels;

    /** Each kernel has an odd length. */
    public Blur(IntFunction<float[]> kernelOfAxis) {
        kernels = IntStream.range(0, 3).mapToObj(kernelOfAxis).toArray(float[][]::new);
    }

    public static Blur gaussian(double fwhmMm, Grid grid) {
        return new Blur(axis -> Smoothing.gaussianKernel(fwhmMm, grid.spacingMm(axis)));
    }

    public boolean isIdentity() {
        return Arrays.stream(kernels).allMatch(kernel -> kernel.length == 1);
    }

    /** The columns that the blur of an image on a footprint reaches. */
    public Footprint reach(Footprint footprint) {
        return footprint.grown(kernels[0].length / 2, kernels[1].length / 2);
    }

    /** Sets {@code to}, another image on the same box, to the blur of {@code from}. Its padding becomes zero. */
    public void apply(Columns from, Columns to, Workers workers) {
        Grid box = from.box();
        int stride = from.stride();
        int reachX = kernels[0].length / 2;
        int reachY = kernels[1].length / 2;
        int reachZ = kernels[2].length / 2;
        int margin = Lanes.roundUp(reachZ);
        int pitch = stride + margin;
        PerThread<float[][]> scratch = new PerThread<>(() -> new float[][] {
            Lanes.allocate((long) (box.nx() + 2 * reachX) * stride), Lanes.allocate(margin + (long) box.nx() * pitch)
        });
        workers.forEach(box.ny(), j -> {
            float[] row = scratch.get()[0];
            float[] spaced = scratch.get()[1];
            int first = Math.max(0, j - reachY);
            float[] weights =
                    Arrays.copyOfRange(kernels[1], first - j + reachY, Math.min(box.ny(), j + reachY + 1) - j + reachY);
            Lanes.weightedSum(
                    from.data(),
                    from.start(0, first),
                    from.rowLength(),
                    weights,
                    row,
                    Lanes.START + reachX * stride,
                    from.rowLength());
            for (int i = 0; i < box.nx(); i++) {
                int at = Lanes.START + margin + i * pitch;
                Lanes.weightedSum(row, Lanes.START + i * stride, stride, kernels[0], spaced, at, stride);
                Arrays.fill(spaced, at + box.nz(), at + stride, 0);
            }
            for (int i = 0; i < box.nx(); i++) {
                Lanes.weightedSum(
                        spaced,
                        Lanes.START + margin + i * pitch - reachZ,
                        1,
                        kernels[2],
                        to.data(),
                        to.start(i, j),
                        stride);
                Arrays.fill(to.data(), to.start(i, j) + box.nz(), to.start(i, j) + stride, 0);
            }
        });
    }
}
