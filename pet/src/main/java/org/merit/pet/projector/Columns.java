package org.merit.pet.projector;

import java.util.Arrays;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * An image on a footprint's box, with z contiguous and each column padded to whole vectors. The padding of an image
 * that is to be projected must be zero; that of a back projection holds nothing of meaning.
 */
public final class Columns {
    private final Footprint footprint;
    private final int stride;
    private final float[] data;

    Columns(Footprint footprint, int stride) {
        this.footprint = footprint;
        this.stride = stride;
        data = Lanes.allocate(
                (long) stride * footprint.box().nx() * footprint.box().ny());
    }

    public static Columns zeros(Footprint footprint) {
        return new Columns(footprint, Lanes.roundUp(footprint.grid().nz()));
    }

    /** The part of an image that lies in the box of a footprint on its grid. */
    public static Columns of(Volume image, Footprint footprint) {
        if (!image.grid().matches(footprint.grid())) {
            throw new IllegalArgumentException("The image is not on the footprint's grid");
        }
        Columns columns = zeros(footprint);
        Grid box = footprint.box();
        float[] values = image.values();
        for (int j = 0; j < box.ny(); j++) {
            for (int k = 0; k < box.nz(); k++) {
                int from = footprint.gridIndex(j, k);
                int to = columns.start(0, j) + k;
                for (int i = 0; i < box.nx(); i++) {
                    columns.data[to + i * columns.stride] = values[from + i];
                }
            }
        }
        return columns;
    }

    /** The image on the whole grid, zero outside the footprint. */
    public Volume toVolume(Unit unit) {
        Volume image = Volume.zeros(footprint.grid(), unit);
        Grid box = footprint.box();
        float[] values = image.values();
        for (int j = 0; j < box.ny(); j++) {
            for (int k = 0; k < box.nz(); k++) {
                int to = footprint.gridIndex(j, k);
                int from = start(0, j) + k;
                for (int i = 0; i < box.nx(); i++) {
                    values[to + i] = footprint.contains(i, j) ? data[from + i * stride] : 0;
                }
            }
        }
        return image;
    }

    public Grid box() {
        return footprint.box();
    }

    /** The shared array. */
    public float[] data() {
        return data;
    }

    /** The distance in {@link #data} from one column to the next. */
    public int stride() {
        return stride;
    }

    /** The length in {@link #data} of one row of columns. */
    public int rowLength() {
        return stride * box().nx();
    }

    /** Where column (i, j) of the box begins in {@link #data}. */
    public int start(int i, int j) {
        return Lanes.START + stride * (i + box().nx() * j);
    }

    public void clear(Workers workers) {
        workers.forEach(box().ny(), j -> Arrays.fill(data, start(0, j), start(0, j + 1), 0));
    }
}
