package org.merit.measure.radiomics.filter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * The sum or the maximum of separable filters, computed a slice at a time. Terms with the same band along z share that
 * pass, and the next too if they have the same band along y.
 */
final class Separable {
    /** With {@code absolute}, a maximum takes the response with either sign. */
    record Term(Band x, Band y, Band z, float weight, boolean absolute) {}

    private final Map<Band, Map<Band, List<Term>>> tree = new LinkedHashMap<>();
    private final boolean maximum;

    Separable(List<Term> terms, boolean maximum) {
        this.maximum = maximum;
        for (Term term : terms) {
            tree.computeIfAbsent(term.z(), z -> new LinkedHashMap<>())
                    .computeIfAbsent(term.y(), y -> new ArrayList<>())
                    .add(term);
        }
    }

    Volume apply(Volume image, Workers workers) {
        Grid grid = image.grid();
        int area = grid.nx() * grid.ny();
        float[][] slices = new float[grid.nz()][];
        Arrays.setAll(slices, k -> Arrays.copyOfRange(image.values(), k * area, (k + 1) * area));
        float[] out = new float[grid.voxels()];
        int parts = Math.min(workers.threads(), grid.nz());
        workers.forEach(parts, part -> {
            Slice slice = new Slice(grid.nx(), grid.ny());
            for (int k = part; k < slices.length; k += parts) {
                slice.filter(slices, k, out);
            }
        });
        return new Volume(grid, Unit.UNKNOWN, out);
    }

    /** One thread's buffers. */
    private final class Slice {
        private final int nx;
        private final int ny;
        private final float[] flat;
        private final float[][] rows;
        private final float[][] alongY;
        private final float[][] columns;
        private final float[][] pooled;
        private final float[] column;

        Slice(int nx, int ny) {
            this.nx = nx;
            this.ny = ny;
            flat = new float[nx * ny];
            rows = new float[ny][nx];
            alongY = new float[ny][nx];
            columns = new float[nx][ny];
            pooled = new float[nx][ny];
            column = new float[ny];
        }

        void filter(float[][] slices, int k, float[] out) {
            for (float[] line : pooled) {
                Arrays.fill(line, maximum ? Float.NEGATIVE_INFINITY : 0);
            }
            tree.forEach((z, branches) -> {
                z.output(k, slices, flat);
                for (int j = 0; j < ny; j++) {
                    System.arraycopy(flat, j * nx, rows[j], 0, nx);
                }
                branches.forEach((y, terms) -> {
                    y.apply(rows, alongY);
                    transpose(alongY, columns);
                    terms.forEach(this::pool);
                });
            });
            transpose(pooled, rows);
            for (int j = 0; j < ny; j++) {
                System.arraycopy(rows[j], 0, out, (k * ny + j) * nx, nx);
            }
        }

        private void pool(Term term) {
            for (int i = 0; i < nx; i++) {
                term.x().output(i, columns, column);
                if (!maximum) {
                    Band.add(pooled[i], column, term.weight());
                    continue;
                }
                raise(pooled[i], column, term.weight());
                if (term.absolute()) {
                    raise(pooled[i], column, -term.weight());
                }
            }
        }
    }

    private static void raise(float[] most, float[] line, float weight) {
        for (int i = 0; i < most.length; i++) {
            most[i] = Math.max(most[i], weight * line[i]);
        }
    }

    /** Four lines at a time, so that each target's bounds are checked once for four values. */
    private static void transpose(float[][] from, float[][] to) {
        int j = 0;
        for (; j + 3 < from.length; j += 4) {
            float[] a = from[j];
            float[] b = from[j + 1];
            float[] c = from[j + 2];
            float[] d = from[j + 3];
            for (int i = 0; i < to.length; i++) {
                float[] line = to[i];
                line[j + 3] = d[i];
                line[j + 2] = c[i];
                line[j + 1] = b[i];
                line[j] = a[i];
            }
        }
        for (; j < from.length; j++) {
            for (int i = 0; i < to.length; i++) {
                to[i][j] = from[j][i];
            }
        }
    }
}
