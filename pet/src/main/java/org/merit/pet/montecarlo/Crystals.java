package org.merit.pet.montecarlo;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/**
 * The detector: a cylinder of scintillator, cut into crystals and empty gaps, with its ends shielded. A photon is
 * followed through it. The module that takes most of its energy measures that energy, and names the crystal at the
 * centroid, as light sharing does.
 */
final class Crystals {
    static final int NONE = -1;

    /** A module is the whole number of blocks, or the even part of one, that is nearest to this size. */
    private static final double MODULE_MM = 50;

    /** The rings on each side that bear on a ring's efficiency. */
    private static final int NEIGHBOURS = 3;

    private static final int LUCKS = 1024;

    /** An energy with less chance than this of passing the window is given none. */
    private static final double NEGLIGIBLE = 1e-6;

    private final int detectors;
    private final int rings;
    private final double innerMm;
    private final double innerSquared;
    private final double outerSquared;
    private final double halfLengthMm;
    private final double ringsPerMm;
    private final double firstDetector;
    private final int period;

    /** A crystal's module is the sum of its detector's and its ring's entries, which are negative in a gap. */
    private final int[] moduleOfDetector;

    private final int[] moduleOfRing;
    private final int modules;
    private final double[] acceptance = new double[(int) Photon.REST_KEV + 1];
    private final double[] slackOfLuck = new double[LUCKS];

    /** What one module has taken from a photon. */
    private static final class Light {
        private int module = NONE;
        private double keV;
        private double detectorSum;
        private double ringSum;

        void add(int detector, int ring, double deposit) {
            keV += deposit;
            detectorSum += deposit * detector;
            ringSum += deposit * ring;
        }
    }

    /** {@code efficiency} is the chance that the electronics keep a single. */
    Crystals(Scanner scanner, double efficiency) {
        SinogramLayout layout = scanner.layout();
        detectors = layout.detectorsPerRing();
        rings = layout.rings();
        // A layout's radius is that of the mean depth of interaction.
        double depthMm = scanner.crystalDepthMm();
        double perMm = Material.CRYSTAL.perMm(Photon.REST_KEV);
        innerMm = layout.radiusMm() - (1 / perMm - depthMm / StrictMath.expm1(perMm * depthMm));
        innerSquared = innerMm * innerMm;
        outerSquared = (innerMm + depthMm) * (innerMm + depthMm);
        halfLengthMm = layout.axialFovMm() / 2;
        ringsPerMm = 1 / layout.ringPitchMm();
        firstDetector = 2.0 * detectors + 0.5 - PairSums.azimuth(layout, 0) / (2 * Math.PI) * detectors;
        Blocks around = scanner.transaxialBlocks();
        double pitchMm = 2 * Math.PI * innerMm / detectors;
        period = Math.min(detectors, group(around, pitchMm, detectors / 8));
        moduleOfDetector = modules(around, detectors, period, pitchMm, 1);
        int inRing = Arrays.stream(moduleOfDetector).max().orElseThrow() + 1;
        Blocks along = scanner.axialBlocks();
        moduleOfRing = modules(along, rings, group(along, layout.ringPitchMm(), rings), layout.ringPitchMm(), inRing);
        modules = Arrays.stream(moduleOfRing).max().orElseThrow() + inRing;
        Arrays.fill(slackOfLuck, -1);
        for (int keV = acceptance.length - 1; keV >= Material.LEAST_KEV; keV--) {
            double chance = scanner.energy().acceptance(keV);
            if (chance > NEGLIGIBLE) {
                acceptance[keV] = efficiency * chance;
                Arrays.fill(
                        slackOfLuck,
                        0,
                        (int) Math.ceil(LUCKS * acceptance[keV]),
                        Math.min(2, Photon.REST_KEV / (keV - 0.5) - 1));
            }
        }
    }

    /** The places that are read out together: a block and its gap, or several small blocks that have none. */
    private static int group(Blocks blocks, double pitchMm, int most) {
        int block = blocks.crystals() + blocks.gaps();
        return blocks.gaps() > 0 ? block : block * Math.max(1, (int) Math.min(most, MODULE_MM / pitchMm) / block);
    }

    private static int[] modules(Blocks blocks, int count, int group, double pitchMm, int stride) {
        int live = group - blocks.gaps();
        int parts = (int) Math.max(1, Math.round(live * pitchMm / MODULE_MM));
        int shift = blocks.gapsFirst() ? blocks.crystals() : 0;
        return IntStream.range(0, count)
                .map(n -> blocks.efficiency(n) > 0
                        ? stride * ((n + shift) / group * parts + (n + shift) % group * parts / live)
                        : Integer.MIN_VALUE / 2)
                .toArray();
    }

    double innerMm() {
        return innerMm;
    }

    /**
     * Draws now the chances that a photon will meet later. Knowing its luck, most that scatter need not be followed. Its
     * slack is negative if it cannot be counted at all.
     */
    void foretell(Photon photon, Dice dice) {
        long bits = dice.nextLong();
        photon.luck = Dice.upper(bits);
        photon.slack = slackOfLuck[(int) (((bits >>> 32) * LUCKS) >>> 32)];
        photon.lot = Dice.lower(bits);
    }

    /** The detectors after which the pattern round the ring repeats. */
    int period() {
        return period;
    }

    /** For each ring, the first that has ends, gaps and other modules at the same distances, on either side. */
    int[] ringKinds() {
        List<Integer> patterns = IntStream.range(0, rings)
                .mapToObj(ring -> Math.min(surroundings(ring, 1), surroundings(ring, -1)))
                .toList();
        return patterns.stream().mapToInt(patterns::indexOf).toArray();
    }

    private int surroundings(int ring, int direction) {
        int pattern = 0;
        for (int apart = -NEIGHBOURS; apart <= NEIGHBOURS; apart++) {
            int other = ring + direction * apart;
            boolean beyond = other < 0 || other >= rings;
            pattern = 4 * pattern
                    + (beyond ? 0 : moduleOfRing[other] < 0 ? 1 : moduleOfRing[other] == moduleOfRing[ring] ? 2 : 3);
        }
        return pattern;
    }

    int modules() {
        return modules;
    }

    /** Negative for a gap. */
    int module(int detector, int ring) {
        return moduleOfDetector[detector] + moduleOfRing[ring];
    }

    /** Sets a photon's distance from the crystals' face, and gives 1 if it points at them, or else 0. */
    int aim(Photon photon) {
        double flat = photon.ux * photon.ux + photon.uy * photon.uy;
        double outward = photon.x * photon.ux + photon.y * photon.uy;
        double room = innerSquared - photon.x * photon.x - photon.y * photon.y;
        photon.faceMm = (Math.sqrt(outward * outward + flat * room) - outward) / flat;
        return room > 0 && flat > 0 ? Queue.below(Math.abs(photon.z + photon.faceMm * photon.uz), halfLengthMm) : 0;
    }

    /** Moves a photon to the crystals' face, unless it misses them. */
    boolean reach(Photon photon) {
        int aimed = aim(photon);
        photon.fly(photon.faceMm);
        return aimed == 1;
    }

    /**
     * Follows a photon from the crystals' face. Its path is left at its first interaction.
     *
     * @return {@code detector + detectors * ring} if it is counted, otherwise {@link #NONE}
     */
    int detect(Photon photon, Dice dice) {
        Light first = new Light();
        Light other = new Light();
        double firstMm = 0;
        while (photon.keV > 0) {
            photon.fly(dice.nextExponential() * Material.CRYSTAL.freeMm(photon.keV));
            double squared = photon.x * photon.x + photon.y * photon.y;
            double height = (photon.z + halfLengthMm) * ringsPerMm;
            if (squared > outerSquared || squared < innerSquared || height < 0 || height >= rings) {
                break;
            }
            int detector = detector(photon.x, photon.y);
            int ring = (int) height;
            int module = module(detector, ring);
            if (module >= 0) {
                firstMm = first.module == NONE ? photon.pathMm : firstMm;
                Light light = first.module == NONE || first.module == module ? first : other;
                double deposit = interact(photon, dice);
                if (light.module == NONE || light.module == module) {
                    light.module = module;
                    light.add(detector, ring, deposit);
                }
            }
        }
        photon.pathMm = firstMm;
        Light most = first.keV >= other.keV ? first : other;
        if (photon.luck >= acceptance[Material.row(most.keV)]) {
            return NONE;
        }
        return (int) (most.detectorSum / most.keV + 0.5) + detectors * (int) (most.ringSum / most.keV + 0.5);
    }

    /** The energy that a photon leaves where it is. */
    private static double interact(Photon photon, Dice dice) {
        double before = photon.keV;
        if (dice.nextDouble() >= Material.CRYSTAL.absorbed(before)) {
            double bend = KleinNishina.bend(before, dice);
            photon.keV = KleinNishina.keVAfter(before, bend);
            if (photon.keV > Material.LEAST_KEV) {
                photon.turn(bend, dice);
                return before - photon.keV;
            }
        }
        photon.keV = 0;
        return before;
    }

    private int detector(double x, double y) {
        return (int) (Angles.of(x, y) * detectors + firstDetector) % detectors;
    }
}
