package org.merit.workflow.validation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.pet.engine.Engine;
import org.merit.pet.montecarlo.MonteCarlo;
import org.merit.pet.nema.Estimate;
import org.merit.pet.nema.Figure;
import org.merit.pet.nema.Measurements;
import org.merit.pet.nema.NemaTest;
import org.merit.pet.reconstruction.Reconstruction;

/** A validation's sentences. The answer cites no figure that an engine was calibrated to. */
record ValidationWords(List<Findings> all, Measurements measured) {
    List<String> answer() {
        List<String> answer = new ArrayList<>();
        for (Findings findings : all) {
            List<String> parts = Stream.of(scatter(findings), resolution(findings), rate(findings), contrast(findings))
                    .flatMap(Optional::stream)
                    .toList();
            answer.add(findings.title() + " engine: "
                    + (parts.isEmpty()
                            ? "see the table. No scatter fraction, resolution, count rate or contrast that it was not calibrated to has a measured value here"
                            : String.join("; ", parts))
                    + ".");
        }
        return answer;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(all.stream()
                .flatMap(findings -> findings.skipped.stream())
                .distinct()
                .toList());
        for (Findings findings : all) {
            ImageTest image = findings.image;
            if (image != null && image.shortened()) {
                warnings.add(
                        "The " + findings.engine.label() + " image-quality scan lasted "
                                + Numbers.rounded(image.durationS(), 3) + " s of the protocol's "
                                + Numbers.plain(measured.protocol().durationS())
                                + ", so its small spheres are noisy and it gives no background variability. Raise --effort for more.");
            }
            if (findings.engine == Engine.MONTE_CARLO
                    && !findings.levels.isEmpty()
                    && Double.isNaN(findings.get(Figure.PEAK).value())) {
                warnings.add("The Monte Carlo NECR has no peak between "
                        + Numbers.plain(findings.levels.get(0).kBqPerMl()) + " and "
                        + Numbers.plain(
                                findings.levels.get(findings.levels.size() - 1).kBqPerMl())
                        + " kBq/ml. The scanner's dead_time_ns decides where it lies.");
            }
        }
        if (all.stream().anyMatch(findings -> findings.image != null)
                && !measured.protocol().ownReconstruction()
                && contrasts().anyMatch(measured.entries()::containsKey)) {
            warnings.add(
                    "Contrast depends on the reconstruction. That of the measured figures is not given, and these images have Merit's default.");
        }
        return warnings;
    }

    List<String> methods() {
        List<String> methods = new ArrayList<>();
        for (Findings findings : all) {
            methods.add(
                    findings.engine == Engine.MONTE_CARLO
                            ? "The Monte Carlo engine is not told the scatter fraction or the resolution. "
                                    + String.join(" ", new MonteCarlo(findings.rig.scanner()).calibrated())
                            : "The analytic engine is set to give the sensitivity, the resolution near the axis and the scatter fraction. It has no dead time, so its NECR has no peak.");
        }
        if (all.stream().anyMatch(findings -> findings.image != null)) {
            Measurements.ImageProtocol protocol = measured.protocol();
            Reconstruction osem = protocol.reconstruction();
            methods.add("The image-quality phantom holds " + Numbers.plain(protocol.backgroundKBqPerMl())
                    + " kBq/ml, and its " + (protocol.coldSpheres() ? "four smaller" : "six")
                    + " spheres " + Numbers.plain(protocol.sphereRatio())
                    + " times that. It has no scatter phantom beside it. OSEM has " + osem.iterations()
                    + " iterations of " + osem.subsets()
                    + " subsets, " + (osem.tof() ? "with" : "without") + " TOF, a PSF of "
                    + Numbers.plain(osem.psfFwhmMm()) + " mm and a filter of " + Numbers.plain(osem.postFilterFwhmMm())
                    + " mm.");
        }
        methods.add(
                "The tests follow descriptions of NEMA NU 2, not its text. No couch, sleeves or holders are simulated.");
        return methods;
    }

    private Optional<String> scatter(Findings findings) {
        Estimate found = findings.get(Figure.SCATTER);
        return tested(findings, Stream.of(Figure.SCATTER)).stream()
                .findAny()
                .map(figure -> "the scatter fraction is " + Numbers.decimals(found.value(), 1) + " ± "
                        + Numbers.decimals(found.standardError(), 1) + "% for a measured "
                        + Numbers.plain(Math.rint(10 * measured.value(figure)) / 10) + "%");
    }

    private Optional<String> rate(Findings findings) {
        return tested(findings, Stream.of(Figure.AT_PEAK)).stream()
                .findAny()
                .map(figure -> "the NECR at " + Numbers.plain(measured.value(Figure.PEAK_ACTIVITY)) + " kBq/ml is "
                        + Numbers.rounded(findings.get(figure).value(), 3) + " kcps for a measured "
                        + Numbers.plain(measured.value(figure)));
    }

    private Optional<String> resolution(Findings findings) {
        return range(
                findings,
                Figure.all().stream().filter(figure -> figure.test() == NemaTest.RESOLUTION),
                "FWHM",
                1,
                " mm");
    }

    private Optional<String> contrast(Findings findings) {
        return range(findings, contrasts(), "contrast recovery", 0, " points");
    }

    private Optional<String> range(Findings findings, Stream<Figure> figures, String what, int places, String unit) {
        List<String> differences = tested(findings, figures).stream()
                .map(figure -> findings.get(figure).value() - measured.value(figure))
                .sorted(Comparator.naturalOrder())
                .map(difference -> Numbers.decimals(difference, places))
                .map(text -> text.startsWith("-") ? text : "+" + text)
                .distinct()
                .toList();
        return differences.stream()
                .findFirst()
                .map(least -> what + " differs from the measured by " + least
                        + (differences.size() > 1 ? " to " + differences.get(differences.size() - 1) : "") + unit);
    }

    /** Those that were simulated and measured, and not calibrated. */
    private List<Figure> tested(Findings findings, Stream<Figure> figures) {
        return figures.filter(figure -> Double.isFinite(findings.get(figure).value() - measured.value(figure))
                        && Evidence.of(figure, findings.engine, findings.rig.scanner()) != Evidence.CALIBRATED)
                .toList();
    }

    private static Stream<Figure> contrasts() {
        return Figure.SPHERES_MM.stream().map(Figure::contrast);
    }
}
