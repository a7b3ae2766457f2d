package org.merit.pet.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Single photons against closed forms. Every limit is four standard errors of counting. */
class PhotonsTest {
    private static final int PHOTONS = 400_000;

    static void assertShare(double count, double of, double chance) {
        assertThat(count / of).isCloseTo(chance, within(4 * Math.sqrt(chance * (1 - chance) / of)));
    }

    /** Klein and Nishina's cross-section from straight ahead to a value of 1 less the cosine, by the midpoint rule. */
    private static double upTo(double keV, double bend) {
        int steps = 4000;
        double sum = 0;
        for (int n = 0; n < steps; n++) {
            double cosine = 1 - bend * (n + 0.5) / steps;
            double ratio = 1 / (1 + keV / 511 * (1 - cosine));
            sum += ratio * ratio * (ratio + 1 / ratio - (1 - cosine * cosine)) / 2;
        }
        return sum * bend / steps;
    }

    /** 24 mm of water, 16 of lung and 8 of bone along x. */
    private static Volume slab() {
        Grid grid = Grid.centred(6, 1, 1, new Vec3(8, 300, 200), Vec3.ZERO);
        return new Volume(grid, Unit.PER_CM, new float[] {0.0958f, 0.0958f, 0.0958f, 0.03f, 0.03f, 0.171f});
    }

    private static int crossings(Volume matter, double degrees, double keV) {
        Body body = new Body(matter, 400);
        Dice dice = new Dice(new Seed(1));
        Photon photon = new Photon(0);
        int through = 0;
        for (int n = 0; n < PHOTONS; n++) {
            photon.start(-60, 0, 0);
            photon.keV = keV;
            photon.ux = Math.cos(Math.toRadians(degrees));
            photon.uy = Math.sin(Math.toRadians(degrees));
            photon.flownMm = body.entryMm(photon);
            int outcome = Body.INSIDE;
            while (outcome == Body.INSIDE) {
                outcome = body.step(photon, dice);
            }
            through += outcome == 0 ? 1 : 0;
        }
        return through;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 50})
    void aLayeredSlabAttenuatesExponentially(double degrees) {
        double integral = (2.4 * 0.0958 + 1.6 * 0.03 + 0.8 * 0.171) / Math.cos(Math.toRadians(degrees));
        assertShare(crossings(slab(), degrees, 511), PHOTONS, Math.exp(-integral));
    }

    @ParameterizedTest
    @CsvSource({"400, 0.1061", "300, 0.1186", "200, 0.1370"})
    void waterFollowsTheTablesAtLowerEnergies(double keV, double perCm) {
        // Hubbell and Seltzer's coefficients include coherent scatter, which is up to 1% of them here.
        Volume water =
                new Volume(Grid.centred(1, 1, 1, new Vec3(100, 9, 9), Vec3.ZERO), Unit.PER_CM, new float[] {0.0958f});
        assertThat(-Math.log((double) crossings(water, 0, keV) / PHOTONS) / 10).isCloseTo(perCm, withinPercentage(1.5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {511, 250, 80})
    void anglesFollowKleinAndNishina(double keV) {
        Dice dice = new Dice(new Seed(2));
        int[] counts = new int[20];
        for (int n = 0; n < PHOTONS; n++) {
            counts[(int) (10 * KleinNishina.bend(keV, dice))]++;
        }
        for (int bin = 0; bin < counts.length; bin++) {
            assertShare(counts[bin], PHOTONS, (upTo(keV, (bin + 1) / 10.0) - upTo(keV, bin / 10.0)) / upTo(keV, 2));
        }
        assertThat(KleinNishina.total(keV)).isCloseTo(upTo(keV, 2), withinPercentage(0.001));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.4, 0.79, 1.5})
    void theShortCutForSmallAnglesKeepsTheirDistribution(double most) {
        Dice dice = new Dice(new Seed(3));
        int[] counts = new int[5];
        for (int n = 0; n < PHOTONS; n++) {
            double lot = dice.nextDouble();
            double bend = KleinNishina.mayBeWithin(511, most, lot) == 1
                    ? KleinNishina.bendWithin(511, most, lot, dice)
                    : most;
            counts[(int) Math.min(4, 4 * bend / most)]++;
        }
        for (int bin = 0; bin < 4; bin++) {
            assertShare(
                    counts[bin], PHOTONS, (upTo(511, most * (bin + 1) / 4) - upTo(511, most * bin / 4)) / upTo(511, 2));
        }
    }

    @Test
    void aTurnHasItsAngleAndNoFavouredSide() {
        Dice dice = new Dice(new Seed(4));
        Photon photon = new Photon(0);
        for (double along : new double[] {-1, -0.3, 0.8, 1}) {
            Vec3 sum = Vec3.ZERO;
            Vec3 before = Vec3.ZERO;
            for (int n = 0; n < 10_000; n++) {
                photon.aim(along, 123_456_789);
                before = new Vec3(photon.ux, photon.uy, photon.uz);
                photon.turn(0.4, dice);
                Vec3 after = new Vec3(photon.ux, photon.uy, photon.uz);
                assertThat(after.length()).isCloseTo(1, within(1e-5));
                assertThat(after.dot(before)).isCloseTo(0.6, within(1e-5));
                sum = sum.plus(after);
            }
            assertThat(sum.times(1e-4).minus(before.times(0.6)).length()).isLessThan(4 * 0.8 / 100);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 35})
    void aPointSourceSeesTheRingsSolidAngle(double z) {
        Crystals crystals = new Crystals(PlainRing.of(null, 4), 1);
        Dice dice = new Dice(new Seed(5));
        Transport transport = new Transport(new Body(null, crystals.innerMm()), crystals, dice);
        int decays = 0;
        long singles = 0;
        long pairs = 0;
        for (; decays < PHOTONS; decays += Transport.BATCH / 2) {
            for (int n = 0; n < Transport.BATCH; n += 2) {
                transport.photon(n).start(0, 0, z);
                transport.photon(n).aimAnywhere(dice);
                transport.photon(n + 1).oppose(transport.photon(n));
            }
            int[] arrived = new int[Transport.BATCH / 2];
            transport.follow(Transport.BATCH, photon -> arrived[photon.number / 2]++);
            singles += Arrays.stream(arrived).filter(count -> count > 0).count();
            pairs += Arrays.stream(arrived).filter(count -> count == 2).count();
        }
        double near = PlainRing.HALF_LENGTH_MM - z;
        double far = PlainRing.HALF_LENGTH_MM + z;
        assertShare((double) pairs, decays, near / Math.hypot(near, crystals.innerMm()));
        assertShare((double) singles, decays, far / Math.hypot(far, crystals.innerMm()));
    }
}
