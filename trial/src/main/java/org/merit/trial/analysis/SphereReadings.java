package org.merit.trial.analysis;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.pet.estimation.SphereSearch.Sphere;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;

/** The sizes and places that one arm of the scanning-linear estimator gives the lesions. */
public record SphereReadings(Outcome outcome, Arm arm) {
    /** One for each realisation. */
    public List<Sphere> spheres(PatientOutcome patient, int lesion) {
        return patient.regional().readings(arm).stream()
                .map(reading -> reading.spheres().get(lesion))
                .toList();
    }

    public Estimate diameter(Figure figure, Stratum stratum) {
        return estimate(figure, stratum, KnownLesion::diameterMm, (lesion, sphere) -> sphere.diameterMm());
    }

    public Estimate suv(Figure figure, Stratum stratum) {
        return estimate(figure, stratum, lesion -> lesion.uptake().suvMean(), (lesion, sphere) -> sphere.suv());
    }

    /** The root mean square of the distance from the true centre. */
    public Estimate placeErrorMm(Stratum stratum) {
        Estimate square = estimate(Figure.EMSE, stratum, lesion -> 0, SphereReadings::distanceMm);
        return square.map(Math::sqrt);
    }

    public static double distanceMm(KnownLesion lesion, Sphere sphere) {
        return sphere.centre().minus(lesion.centre()).length();
    }

    private Estimate estimate(
            Figure figure,
            Stratum stratum,
            ToDoubleFunction<KnownLesion> truth,
            ToDoubleBiFunction<KnownLesion, Sphere> value) {
        return figure.estimate(outcome.patients().stream()
                .flatMap(patient -> IntStream.range(0, patient.truth().lesions().size())
                        .filter(n ->
                                stratum.holds(patient.truth().lesions().get(n).diameterMm()))
                        .mapToObj(n -> {
                            KnownLesion lesion = patient.truth().lesions().get(n);
                            Repeats seen = Repeats.of(
                                    patient.id(),
                                    lesion.id(),
                                    truth.applyAsDouble(lesion),
                                    spheres(patient, n).stream()
                                            .mapToDouble(sphere -> value.applyAsDouble(lesion, sphere))
                                            .toArray());
                            return figure.isPrecision() ? patient.asIndependent(arm.dose(), seen) : seen;
                        }))
                .toList());
    }
}
