package org.merit.workflow.validation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.pet.engine.Engine;
import org.merit.pet.nema.CountRates;
import org.merit.pet.nema.Estimate;
import org.merit.pet.nema.Figure;
import org.merit.pet.nema.Measurements;
import org.merit.pet.nema.NemaTest;
import org.merit.pet.nema.Rig;
import org.merit.pet.nema.Sensitivity;
import org.merit.pet.nema.SpatialResolution;

/** What the tests found with one engine. A test that the scanner is too small for is skipped, with the reason. */
final class Findings {
    /** The sensitivity test's second line needs this much of the field. */
    private static final double OFF_CENTRE_MM = 110;

    final Engine engine;
    final Rig rig;
    final Map<Figure, Estimate> figures = new HashMap<>();
    final List<String> skipped = new ArrayList<>();
    List<Double> profile = List.of();
    List<CountRates.Level> levels = List.of();

    @Nullable
    ImageTest image;

    Findings(Engine engine, Rig rig) {
        this.engine = engine;
        this.rig = rig;
    }

    void run(Set<NemaTest> tests, Measurements measured, Progress progress) {
        if (tests.contains(NemaTest.SENSITIVITY)) {
            sensitivity(stage(NemaTest.SENSITIVITY, progress.part(0, 0.15)));
        }
        if (tests.contains(NemaTest.RESOLUTION)) {
            attempt(NemaTest.RESOLUTION, () -> resolution(stage(NemaTest.RESOLUTION, progress.part(0.15, 0.25))));
        }
        if (tests.contains(NemaTest.SCATTER_FRACTION) || tests.contains(NemaTest.COUNT_RATE)) {
            boolean curve = tests.contains(NemaTest.COUNT_RATE);
            NemaTest test = curve ? NemaTest.COUNT_RATE : NemaTest.SCATTER_FRACTION;
            attempt(test, () -> rates(CountRates.measure(rig, curve, stage(test, progress.part(0.25, 0.4))), measured));
        }
        if (tests.contains(NemaTest.IMAGE_QUALITY)) {
            attempt(NemaTest.IMAGE_QUALITY, () -> {
                ImageTest done = ImageTest.measure(
                        rig, measured.protocol(), stage(NemaTest.IMAGE_QUALITY, progress.part(0.4, 1)));
                figures.putAll(done.figures());
                image = done;
            });
        }
    }

    Estimate get(Figure figure) {
        return figures.getOrDefault(figure, new Estimate(Double.NaN));
    }

    /** As a legend and a sentence's start have it. */
    String title() {
        return engine == Engine.ANALYTIC ? "Analytic" : "Monte Carlo";
    }

    private Progress stage(NemaTest test, Progress progress) {
        return (stage, fraction) -> progress.update(engine.label() + " " + test.label(), fraction);
    }

    private void attempt(NemaTest test, Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            skipped.add("The " + test.label() + " test was not run: " + e.getMessage());
        }
    }

    private void sensitivity(Progress progress) {
        Sensitivity centre = Sensitivity.measure(rig, 0, progress.part(0, 0.5));
        figures.put(Figure.sensitivity(0), centre.cpsPerKBq());
        profile = centre.profile();
        if (rig.scanner().fovRadiusMm() >= OFF_CENTRE_MM) {
            figures.put(
                    Figure.sensitivity(10),
                    Sensitivity.measure(rig, 100, progress.part(0.5, 1)).cpsPerKBq());
        }
    }

    private void resolution(Progress progress) {
        for (SpatialResolution at : SpatialResolution.measure(rig, progress)) {
            figures.put(Figure.fwhm("radial", at.offsetCm()), new Estimate(at.radialMm()));
            figures.put(Figure.fwhm("tangential", at.offsetCm()), new Estimate(at.tangentialMm()));
            figures.put(Figure.fwhm("axial", at.offsetCm()), new Estimate(at.axialMm()));
        }
    }

    private void rates(CountRates rates, Measurements measured) {
        figures.put(Figure.SCATTER, rates.scatterFraction().times(100));
        levels = rates.levels();
        if (!levels.isEmpty()) {
            figures.put(Figure.PEAK, new Estimate(rates.noiseEquivalentAt(rates.peakKBqPerMl())));
            figures.put(Figure.PEAK_ACTIVITY, new Estimate(rates.peakKBqPerMl()));
            figures.put(Figure.AT_PEAK, new Estimate(rates.noiseEquivalentAt(measured.value(Figure.PEAK_ACTIVITY))));
            if (engine == Engine.MONTE_CARLO) {
                figures.put(Figure.LOSS, rates.lossError().times(100));
            }
        }
    }
}
