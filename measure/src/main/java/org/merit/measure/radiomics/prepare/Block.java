package org.merit.measure.radiomics.prepare;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** A box of voxel indices. */
public record Block(Span i, Span j, Span k) {
    /** The indices from {@code from} up to, but without, {@code to}. */
    public record Span(int from, int to) {
        public int size() {
            return Math.max(0, to - from);
        }

        /** The part of the indices from {@code from} to {@code to} that lies in this span. */
        Span cut(long from, long to) {
            return new Span((int) Math.max(this.from, from), (int) Math.min(this.to, to));
        }
    }

    static Block of(IntFunction<Span> spanOfAxis) {
        return new Block(spanOfAxis.apply(0), spanOfAxis.apply(1), spanOfAxis.apply(2));
    }

    /** Where a {@linkplain Grid#block block} of a grid lies in it. */
    static Block of(Grid block, Grid grid) {
        Vec3 first = grid.indexOf(block.origin());
        return of(axis -> {
            int from = (int) Math.round(first.get(axis));
            return new Span(from, from + block.size(axis));
        });
    }

    public Span span(int axis) {
        return axis == 0 ? i : axis == 1 ? j : k;
    }

    public double voxels() {
        return (double) i.size() * j.size() * k.size();
    }

    /** This block with a margin for each axis, as far as it stays within {@code bounds}. */
    public Block grown(IntUnaryOperator margin, Block bounds) {
        return of(axis -> {
            long more = margin.applyAsInt(axis);
            return bounds.span(axis).cut(span(axis).from - more, span(axis).to + more);
        });
    }

    /** The smallest block that holds both. */
    public Block union(Block other) {
        return of(axis -> new Span(
                Math.min(span(axis).from, other.span(axis).from), Math.max(span(axis).to, other.span(axis).to)));
    }

    Grid on(Grid grid) {
        return grid.block(i.from, j.from, k.from, i.size(), j.size(), k.size());
    }
}
