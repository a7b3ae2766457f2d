package org.merit.workflow.radiomics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.io.Product;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resegmentation;

/** The settings in words, in the order of IBSI's processing chain. */
public final class MethodsText {
    private MethodsText() {}

    /** Such as "32 bins and no resampling". */
    public static String brief(RadiomicsSettings settings) {
        Regridding grid = settings.regridding();
        return settings.binning().describe() + " and "
                + (grid.spacingMm().isEmpty() ? "no resampling" : "resampling to " + size(grid));
    }

    /** A paragraph for a paper, about images in these units. */
    public static String of(RadiomicsSettings settings, List<Unit> units) {
        List<String> sentences = new ArrayList<>();
        boolean shape = settings.families().contains(Family.MORPH);
        sentences.add("Merit " + Product.VERSION + " computed "
                + Radiomics.tags(settings).size()
                + " features of each region, as the Image Biomarker Standardisation Initiative defines them"
                + " (Zwanenburg et al., Radiology 2020;295:328-338), in the families "
                + settings.families().stream().map(Family::label).collect(Collectors.joining(", ")) + ".");
        if (shape) {
            sentences.add("Moran's I and Geary's C were " + (settings.autocorrelation() ? "exact." : "left out."));
        }
        sentences.add("Intensities were "
                + units.stream().map(MethodsText::unit).distinct().collect(Collectors.joining(" or ")) + ".");
        sentences.add(resampling(settings.regridding()));
        sentences.add(resegmentation(settings.resegmentation()));
        boolean texture = settings.families().stream().anyMatch(Family::isTexture);
        if (texture || settings.families().contains(Family.IH)) {
            sentences.add("Grey levels were " + levels(settings.binning(), settings, units) + ".");
        }
        if (settings.families().contains(Family.IVH)) {
            sentences.add(
                    "The intensity-volume histogram used " + levels(settings.ivhBinning(), settings, units) + ".");
        }
        if (texture) {
            sentences.add("Texture was computed "
                    + settings.aggregations().stream()
                            .map(MethodsText::aggregation)
                            .collect(Collectors.joining("; "))
                    + ", at a Chebyshev distance of " + settings.texture().distance()
                    + " without distance weighting, with symmetric co-occurrence and a dependence coarseness of "
                    + settings.texture().coarseness() + ".");
        }
        if (!settings.filters().isEmpty()) {
            sentences.add("The features other than shape were also computed, with " + settings.filteredBins()
                    + " bins and the same masks, after each of these filters (Whybra et al., Radiology"
                    + " 2024;310:e231319): "
                    + settings.filters().entrySet().stream()
                            .map(filter ->
                                    filter.getKey() + ", " + filter.getValue().describe())
                            .collect(Collectors.joining("; "))
                    + ".");
        }
        return String.join(" ", sentences);
    }

    private static String unit(Unit unit) {
        SuvKind kind = unit.suvKind();
        if (kind != null) {
            return unit == Unit.SUV ? "SUV by body weight" : "SUV of the kind " + kind.text();
        }
        return switch (unit) {
            case HOUNSFIELD -> "Hounsfield units";
            case UNKNOWN -> "the stored values";
            default -> "in " + unit.text();
        };
    }

    private static String size(Regridding grid) {
        return grid.spacingMm().stream().map(Numbers::plain).collect(Collectors.joining(" x ")) + " mm"
                + (grid.spacingMm().size() == 2 ? " within slices" : "");
    }

    private static String resampling(Regridding grid) {
        String rounding = grid.rounds() ? " Intensities were rounded to whole numbers." : "";
        if (grid.spacingMm().isEmpty()) {
            return "Images were not resampled." + rounding;
        }
        return "Images were resampled to " + size(grid) + " by " + grid.image().text()
                + " interpolation, on a grid with the same centre, and masks by "
                + grid.mask().text()
                + " interpolation with a threshold of " + Numbers.plain(grid.maskThreshold()) + "." + rounding;
    }

    private static String resegmentation(Resegmentation kept) {
        List<String> dropped = new ArrayList<>();
        if (Double.isFinite(kept.low())) {
            dropped.add("below " + Numbers.plain(kept.low()));
        }
        if (Double.isFinite(kept.high())) {
            dropped.add("above " + Numbers.plain(kept.high()));
        }
        if (Double.isFinite(kept.sigmas())) {
            dropped.add("more than " + Numbers.plain(kept.sigmas()) + " standard deviations from the mean"
                    + (dropped.isEmpty() ? "" : " of the rest"));
        }
        return dropped.isEmpty()
                ? "Regions were not re-segmented."
                : "Voxels " + String.join(" or ", dropped) + " were removed from the intensity mask.";
    }

    private static String levels(Binning binning, RadiomicsSettings settings, List<Unit> units) {
        if (binning instanceof Binning.Count) {
            return binning.describe() + " over each region's range";
        }
        double low = settings.resegmentation().low();
        return binning.describe() + " from "
                + (Double.isFinite(low)
                        ? Numbers.plain(low)
                        : units.stream()
                                .map(unit -> unit.suvKind() == null ? "each region's minimum" : "SUV 0")
                                .distinct()
                                .collect(Collectors.joining(" or ")));
    }

    private static String aggregation(Aggregation aggregation) {
        String extent = switch (aggregation.extent()) {
            case SLICES -> "in 2D, averaged over slices,";
            case STACK -> "in 2.5D, with slices merged,";
            case VOLUME -> "in 3D";
        };
        return extent + " with directions " + (aggregation.mergesDirections() ? "merged" : "averaged");
    }
}
