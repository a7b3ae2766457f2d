package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class RealBodyTest {
    @Test
    void findsATorsosLungsInANoisyCt() {
        Patient torso = new Torso(4, LesionSettings.DEFAULT).twin(new Seed(2));
        Volume ct = PlainCt.of(torso.attenuation());
        UniformRandomProvider random = new Seed(1).random();
        for (int at = 0; at < ct.values().length; at++) {
            ct.values()[at] += random.nextFloat(-40, 40);
        }
        RealBody body = RealBody.ofCt(ct, ct.grid(), Outlines.NONE, Tissue.LUNG, null, 4);
        float[] found =
                Interpolation.nearest(body.tissues(), ct.grid(), Workers.ONE).values();
        float[] drawn = torso.labels().values();
        double both = IntStream.range(0, found.length)
                .filter(at -> found[at] == Tissue.LUNG.label() && drawn[at] == found[at])
                .count();
        double sum = IntStream.range(0, found.length)
                .map(at -> (found[at] == Tissue.LUNG.label() ? 1 : 0) + (drawn[at] == Tissue.LUNG.label() ? 1 : 0))
                .sum();
        assertThat(2 * both / sum).as("Dice").isGreaterThan(0.95);
        assertThat(body.isocentre().z())
                .isCloseTo(
                        new LabelCensus(torso.labels())
                                .of(Tissue.LUNG.label())
                                .centre()
                                .z(),
                        within(4.0));

        RealBody labelled =
                RealBody.ofCt(ct, ct.grid(), new Outlines(torso.labels(), Map.of(), null), Tissue.LIVER, null, 4);
        assertThat(labelled.isocentre().z())
                .isCloseTo(
                        new LabelCensus(torso.labels())
                                .of(Tissue.LIVER.label())
                                .centre()
                                .z(),
                        within(4.0));
        assertThatThrownBy(() ->
                        RealBody.ofCt(ct, ct.grid().moved(new Vec3(0, 0, 900)), Outlines.NONE, Tissue.LUNG, null, 4))
                .hasMessageContaining("belong together");
    }

    @Test
    void measuresKnownNoiseAndItsSmoothness() {
        Patient cylinder = TestObjects.cylinder(3);
        Grid grid = cylinder.activity().grid();
        RealBody body =
                RealBody.ofCt(PlainCt.of(cylinder.attenuation()), grid, Outlines.NONE, Tissue.SOFT_TISSUE, null, 5);
        Volume white = Volume.zeros(grid, Unit.SUV);
        UniformRandomProvider random = new Seed(4).random();
        for (int at = 0; at < grid.voxels(); at++) {
            white.values()[at] = (float) (2 + 0.2 * Math.sqrt(3) * random.nextDouble(-1, 1));
        }
        // The lower quartile of an SD from 500 voxels lies 2% below it.
        assertThat(ImageNoise.of(white, body, 20).orElseThrow().cov()).isCloseTo(0.1, withinPercentage(4));
        // The quieter spheres, less their own means, are a little less correlated.
        assertThat(ImageNoise.of(Smoothing.gaussian(white, 6), body, 20)
                        .orElseThrow()
                        .smoothnessFwhmMm())
                .isCloseTo(6, withinPercentage(10));
        assertThat(ImageNoise.of(cylinder.activity(), body, 20).orElseThrow().smoothnessFwhmMm())
                .isNaN();
    }
}
