package org.merit.trial.study;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.scanner.Scanner;

/** Reads a study's {@code population.lesions} block. */
final class LesionsReader {
    /** The most irregular lesion reaches this share of its diameter from its centre. */
    private static final double REACH_PER_DIAMETER = 0.75;

    private static final double LEAST_REACH_MM = 5;

    private LesionsReader() {}

    /** By default lesions stay wholly within every scanner's field. */
    static LesionSettings read(YamlValue value, List<Scanner> scanners) {
        double axialMm =
                scanners.stream().mapToDouble(Scanner::axialFovMm).min().orElseThrow() / 2;
        double radialMm =
                scanners.stream().mapToDouble(Scanner::fovRadiusMm).min().orElseThrow();
        YamlBlock block = value.block(
                "organ",
                "per_patient",
                "diameter_mm",
                "suv",
                "contrast",
                "irregularity",
                "heterogeneity",
                "axial_reach_mm",
                "radial_reach_mm");
        block.notBoth("suv", "contrast");
        LesionSettings usual = LesionSettings.DEFAULT;
        Range diameterMm =
                range(block.get("diameter_mm"), end -> end.number(2, 150)).orElse(usual.diameterMm());
        DoubleUnaryOperator within =
                fieldMm -> Math.max(LEAST_REACH_MM, Math.floor(fieldMm - REACH_PER_DIAMETER * diameterMm.high()));
        return block.locate(() -> new LesionSettings(
                block.has("organ") ? tissue(block.get("organ")) : null,
                range(block.get("per_patient"), end -> end.integer(0, LesionSettings.MAX_PER_PATIENT))
                        .orElse(usual.perPatient()),
                diameterMm,
                range(block.get("suv"), end -> end.number(0, 200)).orElse(null),
                range(block.get("contrast"), end -> end.number(0, 200)).orElse(null),
                block.get("irregularity").number(0, 1, usual.irregularity()),
                block.get("heterogeneity").number(0, 1, usual.heterogeneity()),
                block.get("axial_reach_mm")
                        .number(
                                LEAST_REACH_MM,
                                LesionSettings.MAX_AXIAL_REACH_MM,
                                Math.min(usual.axialReachMm(), within.applyAsDouble(axialMm))),
                block.get("radial_reach_mm")
                        .number(LEAST_REACH_MM, 500, Math.min(usual.radialReachMm(), within.applyAsDouble(radialMm)))));
    }

    static Tissue tissue(YamlValue name) {
        return name.locate(() -> Tissue.named(name.text()));
    }

    private static Optional<Range> range(YamlValue value, ToDoubleFunction<YamlValue> end) {
        return Optional.of(value)
                .filter(YamlValue::isPresent)
                .map(given -> given.range(end))
                .map(ends -> new Range(ends[0], ends[1]));
    }
}
