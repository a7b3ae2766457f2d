package org.merit.core.image;

/** Numbers on a grid, with a unit. The values are shared, not copied: only the code that made a volume writes them. */
public final class Volume {
    private final Grid grid;
    private final Unit unit;
    private final float[] values;

    public Volume(Grid grid, Unit unit, float[] values) {
        if (values.length != grid.voxels()) {
            throw new IllegalArgumentException(values.length + " values do not fill " + grid.describe());
        }
        this.grid = grid;
        this.unit = unit;
        this.values = values;
    }

    public static Volume zeros(Grid grid, Unit unit) {
        return new Volume(grid, unit, new float[grid.voxels()]);
    }

    public Grid grid() {
        return grid;
    }

    public Unit unit() {
        return unit;
    }

    /** The values, in the order of {@link Grid#index}. */
    public float[] values() {
        return values;
    }

    public float get(int i, int j, int k) {
        return values[grid.index(i, j, k)];
    }

    public Volume withUnit(Unit other) {
        return new Volume(grid, other, values);
    }

    /** The same values at a shifted position. */
    public Volume moved(Vec3 shift) {
        return new Volume(grid.moved(shift), unit, values);
    }

    public double sum() {
        double sum = 0;
        for (float value : values) {
            sum += value;
        }
        return sum;
    }
}
