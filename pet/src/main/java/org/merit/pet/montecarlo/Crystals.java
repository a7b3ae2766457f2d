package org.merit.pet.montecarlo;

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

    /** Blocks without gaps are read out together up to this size. */
    private static final double MODULE_MM = 50;

    /** An energy with less chance than this of passing the window is given none. */
    private static final double NEGLIGIBLE = 1e-6;

    private final int detectors;
    private final int rings;
    private final double innerMm;
    private final double innerSquared;
    private final double outerSquared;
    private final double halfLengthMm;
    private final double ringsPerMm;
    private final double firstAzimuth;
    private final boolean[] liveDetector;
    private final boolean[] liveRing;
    private final int moduleDetectors;
    private final int moduleRings;
    private final double[] acceptance = new double[(int) Photon.REST_KEV + 1];
    private final double leastKeV;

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
        firstAzimuth = PairSums.azimuth(layout, 0);
        liveDetector = live(scanner.transaxialBlocks(), detectors);
        liveRing = live(scanner.axialBlocks(), rings);
        moduleDetectors = module(scanner.transaxialBlocks(), 2 * Math.PI * innerMm / detectors, detectors / 8);
        moduleRings = module(scanner.axialBlocks(), layout.ringPitchMm(), rings);
        int least = acceptance.length - 1;
        for (int keV = least; keV >= Material.LEAST_KEV; keV--) {
            double chance = scanner.energy().acceptance(keV);
            if (chance > NEGLIGIBLE) {
                acceptance[keV] = efficiency * chance;
                least = keV;
            }
        }
        leastKeV = least - 0.5;
    }

    private static boolean[] live(Blocks blocks, int count) {
        boolean[] live = new boolean[count];
        for (int n = 0; n < count; n++) {
            live[n] = blocks.efficiency(n) > 0;
        }
        return live;
    }

    private static int module(Blocks blocks, double pitchMm, int most) {
        int block = blocks.crystals() + blocks.gaps();
        return blocks.gaps() > 0 ? block : block * Math.max(1, (int) Math.min(most, MODULE_MM / pitchMm) / block);
    }

    double innerMm() {
        return innerMm;
    }

    /** A photon with less energy than this cannot be counted. */
    double leastKeV() {
        return leastKeV;
    }

    /** The detectors after which the pattern round the ring repeats. */
    int moduleDetectors() {
        return Math.min(detectors, moduleDetectors);
    }

    int modules() {
        return module(detectors - 1, rings - 1) + 1;
    }

    int module(int detector, int ring) {
        return detector / moduleDetectors + (detectors / moduleDetectors + 1) * (ring / moduleRings);
    }

    /** Moves a photon to the crystals' face, unless it misses them. */
    boolean reach(Photon photon) {
        double flat = photon.ux * photon.ux + photon.uy * photon.uy;
        double outward = photon.x * photon.ux + photon.y * photon.uy;
        double room = innerSquared - photon.x * photon.x - photon.y * photon.y;
        double mm = (Math.sqrt(outward * outward + flat * room) - outward) / flat;
        if (room > 0 && Math.abs(photon.z + mm * photon.uz) < halfLengthMm) {
            photon.fly(mm);
            return true;
        }
        return false;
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
            photon.fly(dice.exponential() / Material.CRYSTAL.perMm(photon.keV));
            double squared = photon.x * photon.x + photon.y * photon.y;
            double height = (photon.z + halfLengthMm) * ringsPerMm;
            if (squared > outerSquared || squared < innerSquared || height < 0 || height >= rings) {
                break;
            }
            int detector = detector(photon.x, photon.y);
            int ring = (int) height;
            if (liveDetector[detector] && liveRing[ring]) {
                int module = module(detector, ring);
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
        if (dice.uniform() >= acceptance[Material.row(most.keV)]) {
            return NONE;
        }
        return (int) (most.detectorSum / most.keV + 0.5) + detectors * (int) (most.ringSum / most.keV + 0.5);
    }

    /** The energy that a photon leaves where it is. */
    private static double interact(Photon photon, Dice dice) {
        double before = photon.keV;
        if (dice.uniform() >= Material.CRYSTAL.absorbed(before)) {
            double cosine = KleinNishina.cosine(before, dice);
            photon.keV = KleinNishina.keVAfter(before, cosine);
            if (photon.keV > Material.LEAST_KEV) {
                photon.turn(cosine, dice);
                return before - photon.keV;
            }
        }
        photon.keV = 0;
        return before;
    }

    private int detector(double x, double y) {
        return Math.floorMod(
                (int) Math.floor((StrictMath.atan2(y, x) - firstAzimuth) / (2 * Math.PI) * detectors + 0.5), detectors);
    }
}
