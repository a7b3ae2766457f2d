package org.merit.io.radiomics;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.prepare.Interpolator;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resegmentation;

/** The whole chain, from files to features, against IBSI-1's published values and against MIRP on real tumours. */
class IbsiOneTest {
    private record Scan(Volume image, Mask mask) {
        static Scan read(String prefix) {
            LoadedImage image = Images.read(file(prefix + "image.nii.gz"), ImageOptions.NONE, Workers.ONE);
            List<Mask> masks = Masks.read(file(prefix + "mask.nii.gz"), image, MaskOptions.NONE, Workers.ONE, w -> {});
            return new Scan(image.volume(), masks.get(0));
        }

        Map<String, Double> values(RadiomicsSettings settings, boolean diagnostics) {
            List<Feature> all = new ArrayList<>(Radiomics.features(image, mask, settings, Workers.ONE));
            assertThat(all.stream().map(Feature::tag).toList()).isEqualTo(Radiomics.tags(settings));
            if (diagnostics) {
                all.addAll(Radiomics.diagnostics(image, mask, settings, Workers.ONE));
            }
            Map<String, Double> values = new HashMap<>();
            all.forEach(feature -> values.put(feature.tag(), feature.value()));
            return values;
        }
    }

    private static Path file(String name) {
        return SharedData.path("reference/radiomics/" + name);
    }

    private static RadiomicsSettings configuration(String name) {
        boolean slices = "AB".contains(name);
        List<Double> spacing = name.equals("A") ? List.of() : slices ? List.of(2.0, 2.0) : List.of(2.0, 2.0, 2.0);
        Interpolator interpolator = name.equals("E") ? Interpolator.CUBIC : Interpolator.LINEAR;
        Resegmentation range =
                name.equals("D") ? Resegmentation.NONE : Resegmentation.range(slices ? -500 : -1000, 400);
        return RadiomicsSettings.builder()
                .aggregations(
                        slices
                                ? EnumSet.range(Aggregation.SLICES_AVERAGED, Aggregation.STACK_MERGED)
                                : EnumSet.of(Aggregation.VOLUME_AVERAGED, Aggregation.VOLUME_MERGED))
                .regridding(new Regridding(spacing, interpolator, Interpolator.LINEAR, 0.5, true))
                .resegmentation("DE".contains(name) ? range.withOutliersBeyond(3) : range)
                .binning("AC".contains(name) ? new Binning.Width(25) : new Binning.Count(32))
                .ivhBinning(
                        switch (name) {
                            case "C" -> new Binning.Width(2.5);
                            case "E" -> new Binning.Count(1000);
                            default -> new Binning.Whole();
                        })
                .build();
    }

    private static Map<String, Map<String, Double>> allConfigurations() {
        Map<String, Map<String, Double>> found = new HashMap<>();
        RadiomicsSettings asStored = RadiomicsSettings.builder()
                .aggregations(EnumSet.allOf(Aggregation.class))
                .binning(new Binning.Whole())
                .ivhBinning(new Binning.Whole())
                .build();
        found.put("digital_phantom", Scan.read("ibsi1/digital_phantom/").values(asStored, false));
        Scan ct = Scan.read("ibsi1/ct_phantom/");
        float[] hounsfield = ct.image().values();
        for (int n = 0; n < hounsfield.length; n++) {
            hounsfield[n] = Math.round(hounsfield[n]);
        }
        for (String name : List.of("A", "B", "C", "D", "E")) {
            found.put(name, ct.values(configuration(name), true));
        }
        return found;
    }

    /** IBSI's rule: the result, or its rounding to the table's three figures, is within the tolerance. */
    private static boolean passes(double result, double value, double tolerance) {
        double allowed = tolerance + 1e-9 * Math.abs(value);
        return Double.isFinite(result)
                && (Math.abs(result - value) <= allowed
                        || Math.abs(BigDecimal.valueOf(result)
                                                .round(new MathContext(3))
                                                .doubleValue()
                                        - value)
                                <= allowed);
    }

    @Test
    void meetsEveryPublishedValueAndDiagnostic() {
        InputTable table = Tables.read(file("ibsi1/reference_values.csv"));
        Map<String, Map<String, Double>> found = allConfigurations();
        List<String> misses = new ArrayList<>();
        int values = 0;
        int diagnostics = 0;
        for (int row = 0; row < table.size(); row++) {
            if (table.column("value").isMissing(row)) {
                continue;
            }
            String configuration = table.column("configuration").text(row);
            String tag = table.column("tag").text(row);
            double value = table.column("value").number(row);
            double tolerance = table.column("tolerance").number(row);
            double result = found.getOrDefault(configuration, Map.of()).getOrDefault(tag, Double.NaN);
            if (!passes(result, value, tolerance)) {
                misses.add(configuration + " " + tag + " is " + result + ", not " + value + " +- " + tolerance);
            }
            if (table.column("ibsi_code").isMissing(row)) {
                diagnostics++;
            } else {
                values++;
            }
        }
        assertThat(misses).isEmpty();
        assertThat(values).isEqualTo(1804);
        assertThat(diagnostics).isEqualTo(300);
    }

    @Test
    void agreesWithMirpOnThreeTumours() {
        InputTable table = Tables.read(file("pet/mirp_values.csv"));
        Map<String, Map<String, Double>> found = new HashMap<>();
        List<String> misses = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            String name = table.column("case").text(row);
            String tag = table.column("tag").text(row);
            double value = table.column("value").number(row);
            double result = found.computeIfAbsent(
                            name, key -> Scan.read("pet/" + key + "_").values(RadiomicsSettings.DEFAULT, false))
                    .getOrDefault(tag, Double.NaN);
            // As closely as Z-Rad, a third program, agrees with MIRP.
            if (!(Math.abs(result - value) <= 1e-5 * Math.abs(value))) {
                misses.add(name + " " + tag + " is " + result + ", not " + value);
            }
        }
        assertThat(misses).isEmpty();
        assertThat(table.size()).isEqualTo(3 * 169);
    }
}
