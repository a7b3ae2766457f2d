package org.merit.io.radiomics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.merit.measure.radiomics.filter.Padding.MIRROR;
import static org.merit.measure.radiomics.filter.Padding.NEAREST;
import static org.merit.measure.radiomics.filter.Padding.PERIODIC;
import static org.merit.measure.radiomics.filter.Padding.ZERO;
import static org.merit.measure.radiomics.filter.Pooling.MAX;
import static org.merit.measure.radiomics.filter.Pooling.MEAN;
import static org.merit.measure.radiomics.filter.Pooling.NONE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.filter.Gabor;
import org.merit.measure.radiomics.filter.ImageFilter;
import org.merit.measure.radiomics.filter.LaplacianOfGaussian;
import org.merit.measure.radiomics.filter.Laws;
import org.merit.measure.radiomics.filter.MeanFilter;
import org.merit.measure.radiomics.filter.Padding;
import org.merit.measure.radiomics.filter.Riesz;
import org.merit.measure.radiomics.filter.SeparableWavelet;
import org.merit.measure.radiomics.filter.Simoncelli;
import org.merit.measure.radiomics.filter.Wavelet;
import org.merit.measure.radiomics.prepare.Interpolator;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resegmentation;

/** The filters against IBSI-2's reference response maps (phase 1) and feature values (phase 2). */
class IbsiTwoTest {
    private record Case(String name, String phantom, ImageFilter filter) {}

    private static LoadedImage read(String name) {
        return Images.read(file(name + ".nii.gz"), ImageOptions.NONE, Workers.ONE);
    }

    private static Path file(String name) {
        return SharedData.path("reference/radiomics/" + name);
    }

    private static List<Case> phaseOne() {
        List<Case> cases = new ArrayList<>(List.of(
                new Case("1.a.1", "checkerboard", new MeanFilter(3, 15, ZERO)),
                new Case("1.a.2", "checkerboard", new MeanFilter(3, 15, NEAREST)),
                new Case("1.a.3", "checkerboard", new MeanFilter(3, 15, PERIODIC)),
                new Case("1.a.4", "checkerboard", new MeanFilter(3, 15, MIRROR)),
                new Case("1.b.1", "impulse", new MeanFilter(2, 15, ZERO)),
                new Case("2.a", "impulse", new LaplacianOfGaussian(3, 3, 4, ZERO)),
                new Case("2.b", "checkerboard", new LaplacianOfGaussian(3, 5, 4, MIRROR)),
                new Case("2.c", "checkerboard", new LaplacianOfGaussian(2, 5, 4, MIRROR)),
                new Case("4.a.1", "impulse", new Gabor(10, 4, 0.5, 60, 1, NONE, false, ZERO)),
                new Case("4.a.2", "impulse", new Gabor(10, 4, 0.5, 0, 4, MEAN, true, ZERO)),
                new Case("4.b.1", "sphere", new Gabor(20, 8, 2.5, 225, 1, NONE, false, MIRROR)),
                new Case("4.b.2", "sphere", new Gabor(20, 8, 2.5, 0, 8, MEAN, true, MIRROR)),
                new Case("5.a.1", "impulse", new SeparableWavelet(Wavelet.DB2, "LHL", 1, NONE, ZERO)),
                new Case("5.a.2", "impulse", new SeparableWavelet(Wavelet.DB2, "LHL", 1, MEAN, ZERO)),
                new Case("6.a.1", "sphere", new SeparableWavelet(Wavelet.COIF1, "HHL", 1, NONE, PERIODIC)),
                new Case("6.a.2", "sphere", new SeparableWavelet(Wavelet.COIF1, "HHL", 1, MEAN, PERIODIC)),
                new Case("7.a.1", "checkerboard", new SeparableWavelet(Wavelet.HAAR, "LLL", 2, MEAN, MIRROR)),
                new Case("7.a.2", "checkerboard", new SeparableWavelet(Wavelet.HAAR, "HHH", 2, MEAN, MIRROR)),
                new Case("8.a.1", "checkerboard", new Simoncelli(3, 1, PERIODIC)),
                new Case("8.a.2", "checkerboard", new Simoncelli(3, 2, PERIODIC)),
                new Case("8.a.3", "checkerboard", new Simoncelli(3, 3, PERIODIC)),
                new Case("9.a", "impulse", new Riesz(new LaplacianOfGaussian(3, 3, 4, ZERO), List.of(1, 0, 0))),
                new Case("9.b.1", "sphere", new Riesz(new LaplacianOfGaussian(3, 3, 4, ZERO), List.of(0, 2, 0))),
                new Case("10.b.1", "pattern_1", new Riesz(new Simoncelli(3, 1, NEAREST), List.of(0, 2, 0)))));
        cases.addAll(laws("3.a", "impulse", "E5L5S5", ZERO));
        cases.addAll(laws("3.b", "checkerboard", "E3W5R5", MIRROR));
        cases.addAll(laws("3.c", "checkerboard", "L5S5", MIRROR));
        return cases;
    }

    private static List<Case> laws(String name, String phantom, String kernels, Padding padding) {
        return List.of(
                new Case(name + ".1", phantom, new Laws(kernels, NONE, OptionalInt.empty(), padding)),
                new Case(name + ".2", phantom, new Laws(kernels, MAX, OptionalInt.empty(), padding)),
                new Case(name + ".3", phantom, new Laws(kernels, MAX, OptionalInt.of(7), padding)));
    }

    @Test
    void everyVoxelOfEveryMapIsWithinOnePercentOfItsRange() throws IOException {
        Map<String, Volume> phantoms = new HashMap<>();
        Map<String, Double> errors = new HashMap<>();
        for (Case test : phaseOne()) {
            Volume phantom = phantoms.computeIfAbsent(
                    test.phantom(), name -> read("ibsi2/phantoms/" + name).volume());
            float[] found = test.filter().apply(phantom, Workers.ONE).values();
            float[] expected =
                    read("ibsi2/response_maps/" + test.name()).volume().values();
            double low = expected[0];
            double high = low;
            double error = 0;
            for (int v = 0; v < expected.length; v++) {
                low = Math.min(low, expected[v]);
                high = Math.max(high, expected[v]);
                error = Math.max(error, Math.abs(found[v] - expected[v]));
            }
            errors.put(test.name(), error / (high - low));
        }
        assertThat(errors)
                .hasSize(33)
                .allSatisfy((name, error) -> assertThat(error).as(name).isLessThanOrEqualTo(0.01));
        try (Stream<Path> maps = Files.list(file("ibsi2/response_maps"))) {
            assertThat(maps).hasSize(33);
        }
    }

    /** Configuration A in 2 dimensions, B in 3. Test 1 is the image itself, and test N the filter fN. */
    private static RadiomicsSettings phaseTwo(int dimensions) {
        boolean solid = dimensions == 3;
        return RadiomicsSettings.builder()
                .families(List.of(Family.STAT))
                .regridding(new Regridding(
                        solid ? List.of(1.0, 1.0, 1.0) : List.of(), Interpolator.CUBIC, Interpolator.LINEAR, 0.5, true))
                .resegmentation(Resegmentation.range(-1000, 400))
                .filter("f2", new MeanFilter(dimensions, 5, MIRROR))
                .filter("f3", new LaplacianOfGaussian(dimensions, 1.5, 4, MIRROR))
                .filter("f4", new Laws(solid ? "L5E5E5" : "L5E5", MAX, OptionalInt.of(7), MIRROR))
                .filter("f5", new Gabor(5, 2, 1.5, 0, 8, MEAN, solid, MIRROR))
                .filter("f6", new SeparableWavelet(Wavelet.DB3, solid ? "LLH" : "LH", 1, MEAN, MIRROR))
                .filter("f7", new SeparableWavelet(Wavelet.DB3, solid ? "HHH" : "HH", 2, MEAN, MIRROR))
                .filter("f8", new Simoncelli(dimensions, 1, PERIODIC))
                .filter("f9", new Simoncelli(dimensions, 2, PERIODIC))
                .build();
    }

    @Test
    void meetsEveryPublishedFeatureOfTheFilteredCt() {
        LoadedImage ct = read("ibsi1/ct_phantom/image");
        Mask mask = Masks.read(file("ibsi1/ct_phantom/mask.nii.gz"), ct, MaskOptions.NONE, Workers.ONE, w -> {})
                .get(0);
        float[] hounsfield = ct.volume().values();
        for (int v = 0; v < hounsfield.length; v++) {
            hounsfield[v] = Math.round(hounsfield[v]);
        }
        Map<String, Double> found = new HashMap<>();
        Map.of("A", 2, "B", 3)
                .forEach((name, dimensions) -> Radiomics.features(ct.volume(), mask, phaseTwo(dimensions), Workers.ONE)
                        .forEach(feature -> found.put(name + feature.tag(), feature.value())));
        InputTable table = Tables.read(file("ibsi2/reference_values.csv"));
        List<String> misses = new ArrayList<>();
        int values = 0;
        for (int row = 0; row < table.size(); row++) {
            if (table.column("value").isMissing(row)) {
                continue;
            }
            String test = table.column("configuration").text(row);
            String tag = (test.startsWith("1") ? "" : "f" + test.charAt(0) + "_")
                    + table.column("tag").text(row);
            double value = table.column("value").number(row);
            double tolerance = table.column("tolerance").number(row);
            double result = found.getOrDefault(test.substring(2) + tag, Double.NaN);
            if (!(Math.abs(result - value) <= tolerance)) {
                misses.add(test + " " + tag + " is " + result + ", not " + value + " +- " + tolerance);
            }
            values++;
        }
        assertThat(misses).isEmpty();
        assertThat(values).isEqualTo(323);
    }
}
