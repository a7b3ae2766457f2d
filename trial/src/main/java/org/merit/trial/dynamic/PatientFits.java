package org.merit.trial.dynamic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.merit.core.InputException;
import org.merit.pet.kinetics.CurveFitter;
import org.merit.pet.kinetics.Fit;
import org.merit.pet.kinetics.Parameter;
import org.merit.trial.study.Arm;

/** Every fit of one patient's curves. */
public final class PatientFits {
    private final DynamicStudy study;
    private final PatientCurves curves;
    private final Map<Series, List<Optional<Fit>>> measured = new HashMap<>();
    private final Map<KineticFit, List<Optional<Fit>>> ideal = new HashMap<>();

    private record Series(Arm arm, int realization, KineticFit fit) {}

    PatientFits(DynamicStudy study, PatientCurves curves) {
        this.study = study;
        this.curves = curves;
        KineticTruth truth = curves.truth();
        for (KineticFit fit : study.fits()) {
            Optional<CurveFitter> exact = idealFitter(fit);
            ideal.put(fit, each(exact, region -> truth.curve(region, study.frames())));
            for (Arm arm : study.study().arms()) {
                for (int n = 1; n <= study.study().protocol().realizations(); n++) {
                    int realization = n;
                    measured.put(
                            new Series(arm, n, fit),
                            each(
                                    fit.source() == KineticFit.Source.TRUE ? exact : fitter(fit, arm, n),
                                    region -> curves.curve(arm, realization, region, fit.segmenter())));
                }
            }
        }
    }

    public PatientCurves curves() {
        return curves;
    }

    public List<KineticTruth.Known> regions() {
        return curves.truth().regions();
    }

    /** What fits a series, with its input. It is empty if the images give none. */
    public Optional<CurveFitter> fitter(KineticFit fit, Arm arm, int realization) {
        return fitter(fit, () -> curves.blood(arm, realization));
    }

    /** The same for frames without blur or noise. */
    public Optional<CurveFitter> idealFitter(KineticFit fit) {
        return fitter(fit, () -> curves.truth().input().means(study.frames()));
    }

    private Optional<CurveFitter> fitter(KineticFit fit, Supplier<double[]> blood) {
        try {
            return Optional.of(fit.fitter(study.frames(), curves.truth().input(), study.usualInput(), blood));
        } catch (InputException noInput) {
            // The frames were checked against the model beforehand. The report counts these among the failed fits.
            return Optional.empty();
        }
    }

    private List<Optional<Fit>> each(Optional<CurveFitter> fitter, Function<KineticTruth.Known, double[]> curve) {
        return regions().stream()
                .map(region -> fitter.map(own -> own.fit(curve.apply(region))))
                .toList();
    }

    /** Of the region at an index. It is empty if the series gave no input. */
    public Optional<Fit> fit(Arm arm, int realization, KineticFit fit, int region) {
        return Objects.requireNonNull(measured.get(new Series(arm, realization, fit)))
                .get(region);
    }

    /** The fit of a region's true curve, whose error is the model's own. */
    public Optional<Fit> ideal(KineticFit fit, int region) {
        return Objects.requireNonNull(ideal.get(fit)).get(region);
    }

    /** NaN unless the fit gave a finite value. */
    public static double value(Optional<Fit> fit, Parameter parameter) {
        return fit.map(own -> own.value(parameter)).filter(Double::isFinite).orElse(Double.NaN);
    }
}
