package org.merit.pet.events;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.pet.SmallScanner.SCANNER;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

class HistogramTest {
    private static final SinogramLayout LAYOUT = SCANNER.layout();
    private static final Addresses OWN = Addresses.of(LAYOUT);
    private static final double DECAY = Math.log(2) / 6584.04;

    /** Half an hour, with singles that vary by half around the ring and along it. */
    private static final Scan EMPTY = Scan.withoutPrompts(
            SCANNER,
            new Exposure(100, 60, 1800, 0),
            70,
            Vec3.ZERO,
            MeasuredBody.unknown(SCANNER).attenuation(),
            MeasuredBody.unknown(SCANNER).outline(),
            new Singles(
                    IntStream.range(0, 208)
                            .mapToObj(d -> SCANNER.transaxialBlocks().efficiency(d) * (1 + 0.5 * Math.sin(d / 33.1)))
                            .toList(),
                    IntStream.range(0, 15)
                            .mapToObj(r -> SCANNER.axialBlocks().efficiency(r) * (130.0 + 10 * r))
                            .toList()),
            new CountSummary(0, 0, 0, 0));

    private static Scan histogram(Events events, Window window) {
        Histogram histogram = new Histogram(SCANNER, new Rebinning(OWN, LAYOUT, false), window, 1);
        events.read(histogram);
        return histogram.scan(EMPTY, Workers.ONE);
    }

    /** Prompts in live bins, many of them in the same few. */
    private static long[] prompts(int count) {
        Random random = new Random(1);
        PairSums live = PairSums.normalisation(SCANNER);
        int planes = LAYOUT.planes();
        return LongStream.generate(() -> (long) (Math.pow(random.nextDouble(), 6) * (double) LAYOUT.bins()))
                .filter(at -> live.line((int) at / 121 % 52, (int) at % 121) > 0
                        && live.plane((int) at / 121 / 52 % planes) > 0)
                .limit(count)
                .map(at -> Words.prompt(at, Words.Label.SCATTERED))
                .toArray();
    }

    @Test
    void eventsInAnyOrderAddUpBinByBin() {
        long[] words = prompts(400_000);
        int[] expected = new int[(int) LAYOUT.bins()];
        Arrays.stream(words).forEach(word -> expected[(int) Words.value(word)]++);
        assertTrue(Arrays.equals(expected, Bins.of(histogram(sink -> sink.accept(words, words.length), Window.ALL))));
        assertEquals(Words.Label.SCATTERED, Words.label(words[0]));
    }

    @Test
    void aWindowOfSimulatedEventsFollowsTheDecayAndItsDelayedsGiveTheRandoms() {
        long[] words = prompts(300_000);
        Scan trues = histogram(sink -> sink.accept(words, words.length), Window.ALL);
        Scan source = new Scan(
                SCANNER,
                EMPTY.exposure(),
                70,
                Vec3.ZERO,
                EMPTY.attenuation(),
                EMPTY.outline(),
                EMPTY.singles(),
                trues.prompts(),
                trues.counts());
        LongStream.Builder listed = LongStream.builder();
        new SimulatedEvents(source, SCANNER, new Seed(2))
                .read((some, length) -> Arrays.stream(some, 0, length).forEach(listed));
        long[] all = listed.build().toArray();
        long[] unlabelled = Arrays.stream(all)
                .filter(word -> Words.label(word) != Words.Label.RANDOM)
                .toArray();
        Events withoutRandoms = sink -> sink.accept(unlabelled, unlabelled.length);
        assertTrue(Arrays.equals(Bins.of(trues), Bins.of(histogram(withoutRandoms, Window.ALL))));
        assertEquals(1800, Census.of(withoutRandoms, 1).durationS());

        Scan late = histogram(withoutRandoms, new Window(1000, 1800));
        assertEquals(60 + 1000 / 60.0, late.exposure().uptakeMin(), 1e-12);
        assertEquals(800, late.exposure().durationS());
        assertEquals(300_000 * lateShare(1), (double) late.counts().prompts(), 4 * Math.sqrt(300_000 / 4.0));
        PairSums truth = EMPTY.singles().randoms(SCANNER, EMPTY.exposure());
        double randoms = truth.total() * lateShare(2);
        assertTrue(randoms > 1e5);
        assertEquals(randoms, late.counts().randoms(), 4 * Math.sqrt(randoms));
        assertEquals(truth.total(), all.length - unlabelled.length, 4 * Math.sqrt(truth.total()));

        PairSums fitted = late.singles().randoms(SCANNER, late.exposure());
        assertEquals(late.counts().randoms(), fitted.total(), 1);
        // A detector has about 1,400 delayeds, or 2.7% noise; a flat estimate would be 45% out, and the raw delayeds
        // 20%.
        double error = 0;
        double size = 0;
        for (int line = 0; line < 52 * 121; line++) {
            for (int plane = 0; plane < LAYOUT.planes(); plane += 7) {
                double expected = lateShare(2) * truth.line(line / 121, line % 121) * truth.plane(plane);
                error += Math.pow(fitted.line(line / 121, line % 121) * fitted.plane(plane) - expected, 2);
                size += expected * expected;
            }
        }
        assertEquals(0, Math.sqrt(error / size), 0.05);
    }

    private static double lateShare(int power) {
        return (Math.exp(-power * DECAY * 1000) - Math.exp(-power * DECAY * 1800)) / -Math.expm1(-power * DECAY * 1800);
    }

    @Test
    void spanOneGoesToThePlaneOfItsRingPair() {
        Addresses spanOne = new Addresses(15, 131, 104, Segment.of(15, 1, 12), 1);
        int[][] planeOf = new int[15][15];
        Arrays.stream(planeOf).forEach(row -> Arrays.fill(row, Rebinning.NOWHERE));
        PairSums.ringPairs(LAYOUT, (plane, a, b, share) -> planeOf[a][b] = plane);
        Rebinning plain = new Rebinning(spanOne, LAYOUT.withoutTof(), false);
        Rebinning mirrored = new Rebinning(spanOne, LAYOUT.withoutTof(), true);
        int listed = 0;
        for (int difference = -12; difference <= 12; difference++) {
            for (int a = Math.max(0, -difference); a < Math.min(15, 15 - difference); a++, listed++) {
                assertEquals(planeOf[a][a + difference], plain.plane(listed));
                assertEquals(planeOf[14 - a][14 - a - difference], mirrored.plane(listed));
            }
        }
        assertEquals(
                List.of(-1, 0, 60, -1, 3),
                List.of(plain.radial(4), plain.radial(5), plain.radial(65), plain.radial(126), plain.view(7)));
        for (List<Segment> segments : List.of(Segment.of(15, 5, 12), Segment.of(15, 1, 9))) {
            Addresses misfit = new Addresses(15, 121, 52, segments, 1);
            assertThrows(InputException.class, () -> new Rebinning(misfit, LAYOUT.withoutTof(), false));
        }
    }
}
