package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** A body before any tracer: the region of each voxel, and attenuation from a CT if there is one. */
final class Anatomy {
    /** A region for each tissue, at the index of its label. */
    static final List<Region> STANDARD =
            Arrays.stream(Tissue.values()).map(Region::of).toList();

    private static final double FINE_MM = 6;
    private static final double COARSE_MM = 18;

    private final Grid grid;
    private final byte[] codes;
    private final List<Region> regions;
    private final @Nullable Volume attenuation;
    private final double weightKg;
    private final Vec3 isocentre;

    /** Each code is an unsigned index into {@code regions}. */
    Anatomy(
            Grid grid,
            byte[] codes,
            List<Region> regions,
            @Nullable Volume attenuation,
            double weightKg,
            Vec3 isocentre) {
        this.grid = grid;
        this.codes = codes;
        this.regions = regions;
        this.attenuation = attenuation;
        this.weightKg = weightKg;
        this.isocentre = isocentre;
    }

    /** With median uptake, even within each tissue. */
    Patient plain() {
        return patient(lookUp(Unit.SUV, Region::suv));
    }

    /** With each tissue's uptake drawn by {@code uptake}, and texture. */
    Patient textured(Variation uptake, Seed texture) {
        double[] factors = Arrays.stream(Tissue.values())
                .mapToDouble(tissue -> uptake.factor(tissue.spread()))
                .toArray();
        Brain.REGIONS.forEach(region -> factors[region.label()] *= factors[Tissue.BRAIN.label()]);
        Volume activity = lookUp(
                Unit.SUV, region -> region.suv() * factors[region.tissue().label()]);
        roughen(activity.values(), texture.random());
        return patient(activity);
    }

    private Patient patient(Volume activity) {
        Volume perCm = attenuation == null
                ? lookUp(Unit.PER_CM, region -> region.tissue().perCm())
                : new Volume(grid, Unit.PER_CM, attenuation.values().clone());
        return new Patient(
                activity, perCm, lookUp(Unit.LABEL, region -> region.tissue().label()), List.of(), weightKg, isocentre);
    }

    private void roughen(float[] activity, UniformRandomProvider random) {
        float[] amplitude = table(region -> region.tissue().texture() / Math.sqrt(2));
        Texture fine = new Texture(grid, FINE_MM, random);
        Texture coarse = new Texture(grid, COARSE_MM, random);
        float[] first = new float[grid.nx()];
        float[] second = new float[grid.nx()];
        for (int k = 0; k < grid.nz(); k++) {
            fine.slice(k);
            coarse.slice(k);
            for (int j = 0; j < grid.ny(); j++) {
                fine.row(j, first);
                coarse.row(j, second);
                roughenRow(activity, grid.index(0, j, k), amplitude, first, second);
            }
        }
    }

    private void roughenRow(float[] activity, int start, float[] amplitude, float[] first, float[] second) {
        for (int i = 0; i < first.length; i++) {
            activity[start + i] *= Math.abs(1 + amplitude[codes[start + i] & 0xff] * (first[i] + second[i]));
        }
    }

    private Volume lookUp(Unit unit, ToDoubleFunction<Region> property) {
        float[] table = table(property);
        float[] values = new float[codes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = table[codes[i] & 0xff];
        }
        return new Volume(grid, unit, values);
    }

    private float[] table(ToDoubleFunction<Region> property) {
        float[] table = new float[256];
        for (int code = 0; code < regions.size(); code++) {
            table[code] = (float) property.applyAsDouble(regions.get(code));
        }
        return table;
    }
}
