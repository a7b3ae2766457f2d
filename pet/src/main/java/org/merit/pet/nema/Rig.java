package org.merit.pet.nema;

import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.Simulator;

/**
 * A simulated scanner under test.
 *
 * @param effort multiplies the counts that each test asks for
 */
public record Rig(Scanner scanner, Simulator simulator, double effort, Seed seed, Workers workers) {
    /** So long that the activity is too low for dead time and randoms to matter. */
    private static final double SLOW_S = 3600;

    /** A less sensitive scanner gets fewer counts, not more time. */
    private static final double LEAST_CPS_PER_KBQ = 4;

    /** The decays that give about so many trues, from a source that gives this share of the sensitivity test's. */
    public double decays(double trues, double share) {
        return effort * trues / (share * Math.max(LEAST_CPS_PER_KBQ, scanner.sensitivityCpsPerKBq()) / 1000);
    }

    /** The decays in a scan of a test object. */
    static double decays(Exposure exposure) {
        return 1e6 * exposure.activityMBq() * exposure.effectiveS(1);
    }

    /** So many decays at a low rate. */
    Acquisition slowly(double decays, String name) {
        return new Acquisition(
                new Exposure(decays / decays(new Exposure(1, 0, SLOW_S, 0)), 0, SLOW_S, 0), seed.derive(name));
    }

    public Scan scan(Patient object, Acquisition acquisition, Progress progress) {
        return simulator
                .simulate(object, List.of(acquisition), workers, progress)
                .get(0);
    }
}
