package org.merit.pet.motion;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Resampling;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

/**
 * Scans a patient who breathes. The cycle is cut into a few parts by depth. Each is simulated as one still body, with
 * its mean activity and attenuation, for its share of the decays, and the counts are added. The blur is therefore whole
 * with any number of parts; more of them follow better how activity and attenuation move together.
 */
public final class BreathingSimulator implements Simulator {
    private final Simulator still;
    private final Breathing breathing;

    public BreathingSimulator(Simulator still, Breathing breathing) {
        this.still = still;
        this.breathing = breathing;
    }

    /** That of the patient at rest, so that a dose is the same injection with and without motion. */
    @Override
    public Exposure expose(Dose dose, Patient reference, Workers workers) {
        return still.expose(dose, reference, workers);
    }

    @Override
    public List<Scan> simulate(Patient patient, List<Acquisition> acquisitions, Workers workers, Progress progress) {
        if (breathing.isStill() || acquisitions.isEmpty()) {
            return still.simulate(patient, acquisitions, workers, progress);
        }
        MovingBody body = new MovingBody(patient, breathing);
        List<Depths> parts = Depths.ALL.split(breathing.parts());
        List<Scan> sums = List.of();
        for (int n = 0; n < parts.size(); n++) {
            int number = n;
            Progress stage = progress.part((double) n / parts.size(), (n + 1.0) / parts.size());
            stage.update("breathing", 0);
            List<Scan> scans = still.simulate(
                    body.during(parts.get(n), workers),
                    acquisitions.stream()
                            .map(whole -> new Acquisition(
                                    part(whole.exposure(), parts.get(number)),
                                    whole.seed().derive("breathing", number)))
                            .toList(),
                    workers,
                    stage);
            sums = n == 0 ? scans : joined(sums, scans, workers);
        }
        Volume ct =
                body.attenuation(ctDepths(), workers).moved(patient.isocentre().times(-1));
        List<Scan> whole = sums;
        Volume map = Resampling.byOverlap(ct, whole.get(0).attenuation().grid());
        return IntStream.range(0, whole.size())
                .mapToObj(
                        n -> ScanSums.restated(whole.get(n), acquisitions.get(n).exposure(), map))
                .toList();
    }

    private Depths ctDepths() {
        return switch (breathing.ct()) {
            case AVERAGE -> Depths.ALL;
            case EXHALE -> Depths.EXHALE;
            case INHALE -> Depths.INHALE;
        };
    }

    private static List<Scan> joined(List<Scan> first, List<Scan> second, Workers workers) {
        return IntStream.range(0, first.size())
                .mapToObj(n -> ScanSums.joined(first.get(n), second.get(n), workers))
                .toList();
    }

    /** The parts take turns, so that between them they have all the scan's rates, and so its randoms and dead time. */
    private static Exposure part(Exposure whole, Depths depths) {
        double startS = timeBy(whole, depths.from());
        return whole.during(startS, timeBy(whole, depths.to()) - startS);
    }

    private static double timeBy(Exposure whole, double depth) {
        return depth == 1 ? whole.durationS() : whole.durationFor(new Depths(0, depth).share() * whole.effectiveS(1));
    }
}
