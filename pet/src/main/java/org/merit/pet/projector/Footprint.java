package org.merit.pet.projector;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The columns of an aligned grid that may hold something. Lines are traced only where they cross these. */
public final class Footprint {
    /** Chooses columns by their centres, in the scanner's frame. */
    @FunctionalInterface
    public interface Region {
        boolean contains(double xMm, double yMm);
    }

    private final Grid grid;
    private final Grid box;
    private final int firstI;
    private final int firstJ;
    private final boolean[] inside;

    /** {@code chosen} has an entry for each column of the grid, x fastest. */
    private Footprint(Grid grid, boolean[] chosen) {
        if (!grid.isAligned()) {
            throw new IllegalArgumentException("The projector needs an aligned grid");
        }
        int[] columns = IntStream.range(0, chosen.length).filter(c -> chosen[c]).toArray();
        int nx = grid.nx();
        this.grid = grid;
        firstI = Arrays.stream(columns).map(c -> c % nx).min().orElse(0);
        firstJ = Arrays.stream(columns).map(c -> c / nx).min().orElse(0);
        int lastI = Arrays.stream(columns).map(c -> c % nx).max().orElse(0);
        int lastJ = Arrays.stream(columns).map(c -> c / nx).max().orElse(0);
        box = grid.block(firstI, firstJ, 0, lastI - firstI + 1, lastJ - firstJ + 1, grid.nz());
        inside = new boolean[box.nx() * box.ny()];
        for (int column : columns) {
            inside[box.index(column % nx - firstI, column / nx - firstJ, 0)] = true;
        }
    }

    public static Footprint of(Grid grid, Region region) {
        boolean[] chosen = new boolean[grid.nx() * grid.ny()];
        for (int c = 0; c < chosen.length; c++) {
            int j = c / grid.nx();
            Vec3 centre = grid.position(c % grid.nx(), j, 0);
            chosen[c] = region.contains(centre.x(), centre.y());
        }
        return new Footprint(grid, chosen);
    }

    /** The columns whose centres are within a radius of the axis. */
    public static Footprint cylinder(Grid grid, double radiusMm) {
        // The allowance keeps a centre that lies on the circle inside when its grid was stored in single precision.
        return of(grid, (x, y) -> Math.hypot(x, y) <= radiusMm * (1 + 1e-6));
    }

    /** The columns in which an image is not all zero. */
    public static Footprint nonZero(Volume image) {
        Grid grid = image.grid();
        boolean[] chosen = new boolean[grid.nx() * grid.ny()];
        float[] values = image.values();
        for (int slice = 0; slice < values.length; slice += chosen.length) {
            for (int c = 0; c < chosen.length; c++) {
                chosen[c] |= values[slice + c] != 0;
            }
        }
        return new Footprint(grid, chosen);
    }

    /** This footprint grown by so many columns along x and y, as far as the grid goes. */
    public Footprint grown(int alongX, int alongY) {
        boolean[] chosen = new boolean[grid.nx() * grid.ny()];
        for (int c = 0; c < inside.length; c++) {
            int i = firstI + c % box.nx();
            int j = firstJ + c / box.nx();
            for (int y = Math.max(0, j - alongY); inside[c] && y <= Math.min(grid.ny() - 1, j + alongY); y++) {
                Arrays.fill(
                        chosen,
                        grid.index(Math.max(0, i - alongX), y, 0),
                        grid.index(Math.min(grid.nx(), i + alongX + 1), y, 0),
                        true);
            }
        }
        return new Footprint(grid, chosen);
    }

    public boolean isEmpty() {
        return inside.length == 1 && !inside[0];
    }

    public Grid grid() {
        return grid;
    }

    /** The smallest block of the grid that holds the footprint. */
    public Grid box() {
        return box;
    }

    /** The place in the grid's values of the first voxel of a row of the box. */
    int gridIndex(int j, int k) {
        return grid.index(firstI, firstJ + j, k);
    }

    /** Whether column (i, j) of the box is part of the footprint; false beyond the box. */
    public boolean contains(int i, int j) {
        return i >= 0 && j >= 0 && i < box.nx() && j < box.ny() && inside[i + box.nx() * j];
    }

    /** 1 in the footprint and 0 elsewhere, on the box of a footprint that encloses this one. */
    public Columns indicatorOn(Footprint enclosing) {
        Columns ones = Columns.zeros(enclosing);
        for (int c = 0; c < inside.length; c++) {
            if (inside[c]) {
                int at = ones.start(c % box.nx() + firstI - enclosing.firstI, c / box.nx() + firstJ - enclosing.firstJ);
                Arrays.fill(ones.data(), at, at + grid.nz(), 1);
            }
        }
        return ones;
    }
}
