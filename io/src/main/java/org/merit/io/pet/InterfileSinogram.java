package org.merit.io.pet;

import org.merit.io.interfile.InterfileData;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.SinogramLayout;

/** An open sinogram in STIR's Interfile, which is read from disk a view at a time. */
public final class InterfileSinogram implements Sinogram, AutoCloseable {
    private final SinogramLayout layout;
    private final DiskOrder order;
    private final InterfileData data;
    private final float factor;

    InterfileSinogram(SinogramLayout layout, DiskOrder order, InterfileData data, float factor) {
        this.layout = layout;
        this.order = order;
        this.data = data;
        this.factor = factor;
    }

    @Override
    public SinogramLayout layout() {
        return layout;
    }

    @Override
    public void read(int view, float[][] out) {
        order.forEachRun(view, (first, tofBin, start, length) -> {
            float[] values = out[tofBin];
            data.read(first, values, start, length);
            for (int n = start; factor != 1 && n < start + length; n++) {
                values[n] *= factor;
            }
        });
    }

    @Override
    public void close() {
        data.close();
    }
}
