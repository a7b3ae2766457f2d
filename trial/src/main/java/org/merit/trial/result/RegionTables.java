package org.merit.trial.result;

import java.util.List;
import java.util.function.BiConsumer;
import org.merit.core.result.Table;
import org.merit.pet.estimation.SphereSearch.Sphere;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.RegionReadings;
import org.merit.trial.analysis.SphereReadings;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.RegionOutcome.Known;
import org.merit.trial.run.RegionOutcome.Reading;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity.Regional;

/** Every region's and every sphere's measurements, beside the truth. */
record RegionTables(Analysis analysis) {
    Table measurements() {
        Table.Builder table = Table.withColumns(
                "patient",
                "region",
                "lesion",
                "method",
                "dose",
                "true_counts",
                "realization",
                "volume_ml",
                "true_suv_mean",
                "suv_mean",
                "true_suvr",
                "suvr");
        Regional leading = analysis.regions().leading();
        List<String> names = analysis.regions().names();
        List<Arm> arms = analysis.study().arms().stream()
                .filter(arm -> analysis.study().method(arm).measuresRegions())
                .toList();
        forEach(arms, (patient, arm) -> {
            List<Reading> readings = patient.regional().readings(arm);
            for (int k = 0; k < patient.regional().regions().size(); k++) {
                Known region = patient.regional().regions().get(k);
                boolean listed = names.contains(region.name()) || region.name().equals(leading.reference());
                for (int n = 0; listed && !Double.isNaN(region.suv()) && n < readings.size(); n++) {
                    table.row(
                            patient.id(),
                            region.name(),
                            region.lesion() == 0 ? null : String.valueOf(region.lesion()),
                            arm.method(),
                            arm.dose().label(),
                            analysis.outcome().trueCounts(arm.dose()),
                            n + 1,
                            region.volumeMl(),
                            region.suv(),
                            readings.get(n).suv().get(k),
                            RegionReadings.value(patient, leading, k, RegionReadings.truths(patient)),
                            RegionReadings.value(
                                    patient, leading, k, readings.get(n).suv()));
                }
            }
        });
        return leading.reference() == null ? table.build().without("true_suvr").without("suvr") : table.build();
    }

    Table spheres(List<Arm> arms) {
        Table.Builder table = Table.withColumns(
                "patient",
                "lesion",
                "method",
                "dose",
                "true_counts",
                "realization",
                "true_diameter_mm",
                "diameter_mm",
                "true_suv_mean",
                "suv_mean",
                "x_mm",
                "y_mm",
                "z_mm",
                "place_error_mm",
                "reached_limit");
        forEach(arms, (patient, arm) -> {
            for (int i = 0; i < patient.truth().lesions().size(); i++) {
                KnownLesion lesion = patient.truth().lesions().get(i);
                List<Sphere> spheres = new SphereReadings(analysis.outcome(), arm).spheres(patient, i);
                for (int n = 0; n < spheres.size(); n++) {
                    Sphere sphere = spheres.get(n);
                    table.row(
                            patient.id(),
                            lesion.id(),
                            arm.method(),
                            arm.dose().label(),
                            analysis.outcome().trueCounts(arm.dose()),
                            n + 1,
                            lesion.diameterMm(),
                            sphere.diameterMm(),
                            lesion.uptake().suvMean(),
                            sphere.suv(),
                            sphere.centre().x(),
                            sphere.centre().y(),
                            sphere.centre().z(),
                            SphereReadings.distanceMm(lesion, sphere),
                            sphere.atLimit());
                }
            }
        });
        return table.build();
    }

    private void forEach(List<Arm> arms, BiConsumer<PatientOutcome, Arm> action) {
        analysis.outcome().patients().forEach(patient -> arms.forEach(arm -> action.accept(patient, arm)));
    }
}
