package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

class TorsoTest {
    @Test
    void theMedianBodyHasAdultOrgansOnTheRightSides() {
        LabelCensus belly = new LabelCensus(Torso.reference(Tissue.LIVER).labels());
        LabelCensus chest = new LabelCensus(Torso.reference(Tissue.LUNG).labels());
        assertThat(chest.of(Tissue.LUNG.label()).volumeMl()).isBetween(2500.0, 4500.0);
        assertThat(chest.of(Tissue.MYOCARDIUM.label()).volumeMl()).isBetween(90.0, 200.0);
        assertThat(belly.of(Tissue.LIVER.label()).volumeMl()).isBetween(1300.0, 2000.0);
        assertThat(belly.of(Tissue.SPLEEN.label()).volumeMl()).isBetween(120.0, 300.0);
        assertThat(belly.of(Tissue.KIDNEY.label()).volumeMl()).isBetween(220.0, 380.0);
        assertThat(belly.of(Tissue.LIVER.label()).centre().x()).isLessThan(-30);
        assertThat(belly.of(Tissue.SPLEEN.label()).centre().x()).isGreaterThan(60);
        assertThat(chest.of(Tissue.MYOCARDIUM.label()).centre().y())
                .isLessThan(chest.of(Tissue.BONE.label()).centre().y());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lung", "liver"})
    void everyPatientFitsItsGridAndTheNarrowestScannerAndWeighsWhatItLooks(String organ) {
        Torso torso = new Torso(5, LesionSettings.DEFAULT.orIn(Tissue.named(organ)));
        Patient median = torso.reference();
        List<Double> weights = new ArrayList<>();
        for (int seed = 0; seed < 25; seed++) {
            Patient patient = torso.patient(new Seed(seed));
            weights.add(patient.weightKg());
            requireRoom(patient);
            // The images hold a fixed length, while weight also grows with height, by up to a tenth.
            assertThat(matter(patient) / matter(median)).isCloseTo(patient.weightKg() / 75, withinPercentage(15));
            assertThat(patient.lesions())
                    .isNotEmpty()
                    .allMatch(
                            lesion -> lesion.diameterMm() >= 8 && lesion.organ().equals(organ));
        }
        assertThat(Collections.min(weights)).isBetween(45.0, 68.0);
        assertThat(Collections.max(weights)).isBetween(85.0, 140.0);
    }

    @Test
    void lesionsChangeNothingButTheirOwnVoxelsAndLieInTheirOrgan() {
        LesionSettings none = new LesionSettings(null, new Range(0, 0), new Range(5, 5), null, null, 0, 0, 70, 250);
        Patient bare = new Torso(4, none).patient(new Seed(3));
        Torso torso = new Torso(4, LesionSettings.DEFAULT);
        Patient patient = torso.patient(new Seed(3));
        assertThat(Arrays.equals(
                        torso.patient(new Seed(3)).activity().values(),
                        patient.activity().values()))
                .isTrue();
        int[] changed = IntStream.range(0, bare.activity().grid().voxels())
                .filter(at -> bare.activity().values()[at] != patient.activity().values()[at])
                .toArray();
        long touched = patient.lesions().stream()
                .map(lesion -> lesion.fraction().values())
                .mapToLong(values -> IntStream.range(0, values.length)
                        .filter(at -> values[at] > 0)
                        .count())
                .sum();
        assertThat(changed).isNotEmpty().hasSize((int) touched);
        assertThat(Arrays.stream(changed)).allMatch(at -> bare.labels().values()[at] == Tissue.LUNG.label());
    }

    @Test
    void textureHasUnitVariance() {
        Grid grid = Grid.centred(150, 120, 60, new Vec3(2, 3, 5), Vec3.ZERO);
        Texture texture = new Texture(grid, 7, new Seed(1).random());
        float[] row = new float[grid.nx()];
        double squares = 0;
        for (int k = 0; k < grid.nz(); k++) {
            texture.slice(k);
            for (int j = 0; j < grid.ny(); j++) {
                texture.row(j, row);
                squares += IntStream.range(0, row.length)
                        .mapToDouble(i -> row[i] * row[i])
                        .sum();
            }
        }
        assertThat(squares / grid.voxels()).isCloseTo(1, within(0.04));
    }

    private static double matter(Patient patient) {
        return patient.attenuation().sum() * patient.attenuation().grid().voxelMl();
    }

    private static void requireRoom(Patient patient) {
        Grid grid = patient.labels().grid();
        for (int at = 0; at < grid.voxels(); at++) {
            int i = at % grid.nx();
            int j = at / grid.nx() % grid.ny();
            Vec3 offset = grid.position(i, j, 0).minus(patient.isocentre());
            if (i == 0
                    || j == 0
                    || i == grid.nx() - 1
                    || j == grid.ny() - 1
                    || Math.hypot(offset.x(), offset.y()) > 280) {
                assertThat(patient.labels().values()[at]).isZero();
            }
        }
    }
}
