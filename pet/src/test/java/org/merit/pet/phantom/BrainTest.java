package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Grid;

class BrainTest {
    private static DoubleSummaryStatistics of(Patient patient, Tissue tissue) {
        float[] labels = patient.labels().values();
        return IntStream.range(0, labels.length)
                .filter(at -> labels[at] == tissue.label())
                .mapToDouble(at -> patient.activity().values()[at])
                .summaryStatistics();
    }

    private static double ratio(Patient patient, Tissue region) {
        return of(patient, region).getAverage() / of(patient, Tissue.CEREBELLUM).getAverage();
    }

    private static double ml(Patient patient, Tissue tissue) {
        return of(patient, tissue).getCount() * patient.labels().grid().voxelMl();
    }

    private static double logSd(List<Double> values) {
        double mean = values.stream().mapToDouble(Math::log).average().orElseThrow();
        return Math.sqrt(values.stream()
                        .mapToDouble(value -> Math.pow(Math.log(value) - mean, 2))
                        .sum()
                / (values.size() - 1));
    }

    @Test
    void theMedianHeadHasItsEllipsoidsVolumesAndTheTablesRatios() {
        Patient head = new Brain(2, Map.of(), LesionSettings.NONE).typical();
        double ball = 4 * Math.PI / 3 / 1000;
        assertThat(ml(head, Tissue.PUTAMEN)).isCloseTo(2 * ball * 6 * 17 * 11, withinPercentage(4));
        assertThat(ml(head, Tissue.PONS)).isCloseTo(ball * 14 * 12 * 16, withinPercentage(4));
        // An adult's brain fills 1.1 to 1.4 litres.
        assertThat(Brain.REGIONS.stream()
                        .mapToDouble(region -> ml(head, region))
                        .sum())
                .isBetween(1100.0, 1400.0);
        assertThat(ratio(head, Tissue.PUTAMEN)).isCloseTo(1.3, within(1e-6));
        assertThat(ratio(head, Tissue.FRONTAL_CORTEX)).isCloseTo(1.2, within(1e-6));
        assertThat(ratio(head, Tissue.WHITE_MATTER)).isCloseTo(0.35, within(1e-6));
        assertThat(head.lesions()).isEmpty();
    }

    @Test
    void chosenRatiosAreExactAndOthersVaryLessThanTheWholeBrain() {
        Brain brains = new Brain(
                6, Map.of(Tissue.PUTAMEN, new Range(2.5, 2.5), Tissue.CAUDATE, new Range(1, 3)), LesionSettings.NONE);
        List<Patient> heads = IntStream.range(0, 60)
                .mapToObj(n -> brains.patient(new Seed(n)))
                .toList();
        for (Patient head : heads) {
            assertThat(ratio(head, Tissue.PUTAMEN)).isCloseTo(2.5, within(1e-6));
            assertThat(ratio(head, Tissue.CAUDATE)).isBetween(1.0, 3.0);
            assertThat(Brain.REGIONS).allMatch(region -> of(head, region).getCount() > 0);
            Grid grid = head.labels().grid();
            int plane = grid.nx() * grid.ny();
            assertThat(IntStream.range(0, grid.voxels())
                            .filter(at -> at % grid.nx() == 0 || at % plane < grid.nx() || at >= grid.voxels() - plane))
                    .allMatch(at -> head.attenuation().values()[at] == 0);
        }
        // Three standard errors each. A normal cut at 2 SD keeps 0.88 of its SD.
        assertThat(heads.stream()
                        .mapToDouble(head -> ratio(head, Tissue.CAUDATE))
                        .average()
                        .orElseThrow())
                .isCloseTo(2, within(3 * 2 / Math.sqrt(12 * 60)));
        assertThat(logSd(heads.stream()
                        .map(head -> ratio(head, Tissue.FRONTAL_CORTEX))
                        .toList()))
                .isCloseTo(0.88 * 0.07, withinPercentage(28));
        assertThat(logSd(heads.stream()
                        .map(head -> of(head, Tissue.CEREBELLUM).getAverage())
                        .toList()))
                .isCloseTo(0.88 * 0.2, withinPercentage(28));
    }

    @Test
    void lesionsOf13MmFitTheWhiteMatterAndLeaveTheRestOfTheHead() {
        LesionSettings small =
                new LesionSettings(null, new Range(1, 3), new Range(8, 13), null, null, 0.5, 0.15, 70, 250);
        Brain brains = new Brain(4, Map.of(), small);
        Patient head = brains.withMostLesions(new Seed(5));
        assertThat(head.lesions()).hasSize(3).allMatch(lesion -> lesion.organ().equals("white_matter"));
        assertThat(of(head, Tissue.THALAMUS).getSum())
                .isEqualTo(of(brains.twin(new Seed(5)), Tissue.THALAMUS).getSum());
    }

    @Test
    void aRatioNeedsARegionOtherThanTheReference() {
        for (Tissue tissue : List.of(Tissue.CEREBELLUM, Tissue.LIVER)) {
            assertThatThrownBy(() -> new Brain(8, Map.of(tissue, new Range(1, 1)), LesionSettings.NONE))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(tissue.text() + " takes none");
        }
    }
}
