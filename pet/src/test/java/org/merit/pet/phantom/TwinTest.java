package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class TwinTest {
    private static final LesionSettings SETTINGS =
            new LesionSettings(null, new Range(2, 5), new Range(8, 16), null, null, 0.5, 0.15, 70, 250);

    private final Torso torsos = new Torso(4, SETTINGS);

    @Test
    void twinsDifferInTheLesionsAndNowhereElse() {
        Patient patient = torsos.patient(new Seed(3));
        Patient twin = torsos.twin(new Seed(3));
        Grid grid = patient.activity().grid();
        boolean[] touched = new boolean[grid.voxels()];
        for (Lesion lesion : patient.lesions()) {
            float[] fraction = Cropping.to(lesion.fraction(), grid).values();
            IntStream.range(0, touched.length).forEach(i -> touched[i] |= fraction[i] > 0);
        }
        assertThat(twin.lesions()).isEmpty();
        assertThat(twin.weightKg()).isEqualTo(patient.weightKg());
        assertThat(IntStream.range(0, touched.length)
                        .filter(i -> touched[i]
                                ? twin.attenuation().values()[i] != (float) Tissue.LUNG.perCm()
                                        || twin.labels().values()[i] != Tissue.LUNG.label()
                                : twin.activity().values()[i]
                                                != patient.activity().values()[i]
                                        || twin.attenuation().values()[i]
                                                != patient.attenuation().values()[i]))
                .isEmpty();
    }

    @Test
    void freePlacesKeepClearOfLesionsAndTheRegionHoldsBoth() {
        Patient patient = torsos.withMostLesions(new Seed(4));
        List<Vec3> free = torsos.randomLesions().placesIn(patient).free(50, new Seed(5));
        List<Vec3> centres = patient.lesions().stream().map(Lesion::centre).toList();
        assertThat(centres).hasSize(5);
        assertThat(free)
                .hasSize(50)
                .allSatisfy(place -> assertThat(centres)
                        .allMatch(centre -> centre.minus(place).length() > Sites.GAP_MM + 8));
        Grid image = Grid.centred(90, 70, 81, new Vec3(4.1, 4.1, 2), patient.isocentre());
        Volume region =
                torsos.randomLesions().placesIn(torsos.twin(new Seed(4))).region(image);
        assertThat(Stream.concat(free.stream(), centres.stream())).allMatch(place -> {
            Vec3 at = image.indexOf(place);
            return Cropping.to(region, image.block((int) at.x(), (int) at.y(), (int) at.z(), 2, 2, 2))
                            .sum()
                    > 0;
        });
    }
}
