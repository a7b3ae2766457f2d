package org.merit.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.io.radiomics.Recipe;
import org.merit.io.radiomics.Recipes;
import picocli.CommandLine.Option;

/** The options of every command that computes radiomic features. Each sets the settings file's key of its name. */
final class RadiomicsOptionsMixin {
    private final Map<String, String> given = new LinkedHashMap<>();

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            order = 100,
            description = "A YAML file of the settings below, and of filters. Options override it.")
    @Nullable
    Path file;

    @Option(
            names = "--bins",
            paramLabel = "N",
            order = 101,
            description = "A fixed number of grey levels (default: 32).")
    void bins(String text) {
        given.put("bins", text);
    }

    @Option(
            names = "--bin-width",
            paramLabel = "W",
            order = 102,
            description = "Or a fixed width, from the range's low end, or SUV 0, or else the region's minimum.")
    void binWidth(String text) {
        given.put("bin_width", text);
    }

    @Option(
            names = "--families",
            paramLabel = "LIST",
            order = 103,
            description = "Some of morph,loc,stat,ih,ivh,cm,rlm,szm,dzm,ngt,ngl (default: all).")
    void families(String text) {
        given.put("families", text);
    }

    @Option(
            names = "--aggregations",
            paramLabel = "LIST",
            order = 104,
            description = "Some of 2D_avg,2D_comb,2_5D_avg,2_5D_comb,3D_avg,3D_comb (the default), or all.")
    void aggregations(String text) {
        given.put("aggregations", text);
    }

    @Option(
            names = "--resample-mm",
            paramLabel = "SIZES",
            order = 105,
            description = "The new voxel: 2 for a cube, 2,2,3, or 2,2 to resample within slices.")
    void resampleMm(String text) {
        given.put("resample_mm", text);
    }

    @Option(
            names = "--interpolation",
            paramLabel = "KIND",
            order = 106,
            description = "Of the image: nearest, linear (default) or cubic.")
    void interpolation(String text) {
        given.put("interpolation", text);
    }

    @Option(
            names = "--mask-interpolation",
            paramLabel = "KIND",
            order = 107,
            description = "Of the mask: nearest or linear (default).")
    void maskInterpolation(String text) {
        given.put("mask_interpolation", text);
    }

    @Option(
            names = "--mask-share",
            paramLabel = "X",
            order = 108,
            description = "A resampled voxel is inside if the mask fills this share of it (default: 0.5).")
    void maskShare(String text) {
        given.put("mask_share", text);
    }

    @Option(
            names = "--range",
            paramLabel = "LOW,HIGH",
            order = 109,
            description = "Use only intensities in this range; none leaves an end open.")
    void range(String text) {
        given.put("range", text);
    }

    @Option(
            names = "--outliers-sd",
            paramLabel = "K",
            order = 110,
            description = "Leave out intensities more than K standard deviations from the region's mean.")
    void outliersSd(String text) {
        given.put("outliers_sd", text);
    }

    @Option(
            names = "--ivh-bins",
            paramLabel = "N",
            order = 111,
            description = "Bins of the intensity-volume histogram (default: 1000).")
    void ivhBins(String text) {
        given.put("ivh_bins", text);
    }

    @Option(
            names = "--ivh-bin-width",
            paramLabel = "W",
            order = 112,
            description = "Or their width, or whole for whole units.")
    void ivhBinWidth(String text) {
        given.put("ivh_bin_width", text);
    }

    @Option(
            names = "--distance",
            paramLabel = "VOXELS",
            order = 113,
            description = "Between neighbours in texture (default: 1).")
    void distance(String text) {
        given.put("distance", text);
    }

    @Option(
            names = "--coarseness",
            paramLabel = "LEVELS",
            order = 114,
            description = "The largest difference at which a neighbour is dependent (default: 0).")
    void coarseness(String text) {
        given.put("coarseness", text);
    }

    @Option(
            names = "--round",
            order = 120,
            description = "Round intensities to whole numbers after resampling, for CT.")
    void round(boolean chosen) {
        given.put("round", String.valueOf(chosen));
    }

    @Option(
            names = "--no-moran-geary",
            order = 121,
            description = "Leave out Moran's I and Geary's C, the slowest features.")
    void noMoranGeary(boolean chosen) {
        given.put("moran_geary", String.valueOf(!chosen));
    }

    Recipe recipe() {
        return Recipes.read(file, given);
    }
}
