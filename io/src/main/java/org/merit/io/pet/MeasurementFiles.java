package org.merit.io.pet;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.nema.Figure;
import org.merit.pet.nema.Measurements;
import org.merit.pet.nema.Measurements.Entry;
import org.merit.pet.nema.Measurements.ImageProtocol;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.scanner.Scanner;

/** A scanner's measured NEMA figures in YAML: the published ones of the built-in scanners, or a user's own. */
public final class MeasurementFiles {
    private static final List<String> RECONSTRUCTION =
            List.of("iterations", "subsets", "tof", "psf_fwhm_mm", "post_filter_fwhm_mm");
    private static final List<String> FILL = List.of("sphere_ratio", "cold_spheres", "background_kbq_ml", "duration_s");
    private static final double NEMA_KBQ_PER_ML = 5.3;
    private static final double USUAL_DURATION_S = 240;

    private MeasurementFiles() {}

    public static Measurements read(Path file, Scanner scanner) {
        return of(Yaml.read(file), String.valueOf(file.getFileName()), scanner);
    }

    /** Of one of {@link ScannerFiles#NAMES}. */
    public static Measurements published(String name, Scanner scanner) {
        return of(ScannerFiles.builtIn("measured/" + name), name, scanner);
    }

    /** The figures that a scanner's own description states. */
    public static Measurements stated(Scanner scanner) {
        String source = "Stated in the scanner's file, or inherited by it";
        return new Measurements(
                Map.of(
                        Figure.sensitivity(0),
                        new Entry(scanner.sensitivityCpsPerKBq(), source),
                        Figure.fwhm("radial", 1),
                        new Entry(scanner.resolutionFwhmMm(), source),
                        Figure.fwhm("tangential", 1),
                        new Entry(scanner.resolutionFwhmMm(), source),
                        Figure.fwhm("axial", 1),
                        new Entry(scanner.axialResolutionFwhmMm(), source),
                        Figure.SCATTER,
                        new Entry(100 * scanner.scatterFraction(), source)),
                protocol(Yaml.parse("{sphere_ratio: 4}", "defaults"), scanner));
    }

    private static Measurements of(YamlValue document, String defaultSource, Scanner scanner) {
        List<Figure> figures = Figure.all().stream()
                .filter(figure -> !figure.equals(Figure.AT_PEAK) && !figure.equals(Figure.LOSS))
                .toList();
        YamlBlock block = document.block(Stream.concat(
                        Stream.of("source", "image_quality"), figures.stream().map(Figure::name))
                .toArray(String[]::new));
        String source = block.get("source").text(defaultSource);
        Map<Figure, Entry> entries = new HashMap<>();
        for (Figure figure : figures) {
            YamlValue given = block.get(figure.name());
            if (given.isBlock()) {
                YamlBlock credited = given.block("value", "source");
                entries.put(
                        figure,
                        new Entry(
                                credited.get("value").number(figure.least(), figure.most()),
                                credited.get("source").text(source)));
            } else if (given.isPresent()) {
                entries.put(figure, new Entry(given.number(figure.least(), figure.most()), source));
            }
        }
        if (entries.isEmpty()) {
            throw block.error("holds no measured figure. Add one, such as 'scatter_fraction_percent: 33.5'.");
        }
        if (entries.containsKey(Figure.PEAK) && entries.containsKey(Figure.PEAK_ACTIVITY)) {
            entries.put(Figure.AT_PEAK, entries.get(Figure.PEAK));
        }
        YamlValue quality = block.get("image_quality");
        if (Figure.SPHERES_MM.stream().map(Figure::contrast).anyMatch(entries::containsKey)
                && !(quality.isBlock() && quality.entries().keySet().containsAll(FILL.subList(0, 2)))) {
            throw quality.error("must give sphere_ratio and cold_spheres, since contrast depends on the fill."
                    + " For example: image_quality: {sphere_ratio: 4, cold_spheres: false}.");
        }
        return new Measurements(
                entries,
                quality.isPresent()
                        ? protocol(quality, scanner)
                        : stated(scanner).protocol());
    }

    private static ImageProtocol protocol(YamlValue value, Scanner scanner) {
        YamlBlock block = value.block(
                Stream.concat(FILL.stream(), RECONSTRUCTION.stream()).toArray(String[]::new));
        boolean hasTof = scanner.layout().hasTof();
        boolean tof = block.get("tof").flag(hasTof);
        if (tof && !hasTof) {
            throw block.get("tof").error("is true, but " + scanner.name() + " has no time of flight.");
        }
        int subsets = block.get("subsets")
                .integer(1, scanner.layout().views(), Reconstruction.defaultSubsets(scanner.layout()));
        return new ImageProtocol(
                block.get("sphere_ratio").number(2, 200, TestObjects.DEFAULT_SPHERE_RATIO),
                block.get("cold_spheres").flag(false),
                block.get("background_kbq_ml").number(0.1, 50, NEMA_KBQ_PER_ML),
                block.get("duration_s").number(1, 1800, USUAL_DURATION_S),
                new Reconstruction(
                        block.get("iterations").integer(1, 100, Reconstruction.defaultIterations(subsets)),
                        subsets,
                        tof,
                        block.get("psf_fwhm_mm").number(0, 30, scanner.resolutionFwhmMm()),
                        null,
                        block.get("post_filter_fwhm_mm").number(0, 30, 0),
                        null),
                RECONSTRUCTION.stream().anyMatch(block::has));
    }
}
