package org.merit.pet.beds;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.BedDosing;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

/**
 * Scans bed after bed with any {@link Simulator}. Each bed starts as the one before ends, so the later ones see what
 * has not decayed. With one bed it gives exactly what that simulator does.
 */
public record BedSimulator(Simulator simulator, Scanner scanner, Beds beds) {
    /** The activity and time for a dose whose duration is each bed's, and whose true counts are those of all the beds. */
    public Exposure expose(Dose dose, Patient reference, Workers workers) {
        if (!beds.isSeveral()) {
            return simulator.expose(dose, reference, workers);
        }
        Dose probe = BedDosing.probe(dose);
        List<Exposure> probes = eachBed(reference, (bed, placed) -> simulator.expose(probe, placed, workers));
        double weightKg = reference.weightKg();
        Exposure linear = BedDosing.expose(dose, probes, weightKg);
        // A detector with dead time counts a smaller share at the real activity. One bed shows whether this one does.
        BiFunction<Integer, Patient, Exposure> real =
                (bed, placed) -> simulator.expose(BedDosing.probe(linear, bed), placed, workers);
        int middle = beds.count() / 2;
        Exposure busy = real.apply(
                middle,
                at(reference, beds.centres(scanner, reference.isocentre()).get(middle)));
        if (BedDosing.sameRate(busy, probes.get(middle), weightKg)) {
            return linear;
        }
        return BedDosing.expose(
                dose, eachBed(reference, (bed, placed) -> bed == middle ? busy : real.apply(bed, placed)), weightKg);
    }

    /** One examination for each acquisition, whose exposure is as {@link #expose} gives it. */
    public List<BedScans> simulate(
            Patient patient, List<Acquisition> acquisitions, Workers workers, Progress progress) {
        if (!beds.isSeveral()) {
            return simulator.simulate(patient, acquisitions, workers, progress).stream()
                    .map(BedScans::of)
                    .toList();
        }
        double count = beds.count();
        List<List<Scan>> ofBeds = eachBed(
                patient,
                (bed, placed) -> simulator.simulate(
                        placed,
                        acquisitions.stream().map(whole -> ofBed(whole, bed)).toList(),
                        workers,
                        progress.part(bed / count, (bed + 1) / count)));
        return IntStream.range(0, acquisitions.size())
                .mapToObj(
                        n -> new BedScans(ofBeds.stream().map(bed -> bed.get(n)).toList()))
                .toList();
    }

    /** The reference's counts are shared evenly: only their sum is known. */
    private Acquisition ofBed(Acquisition whole, int bed) {
        Exposure first = whole.exposure();
        return new Acquisition(
                new Exposure(
                        first.activityMBq(),
                        first.uptakeMin() + bed * first.durationS() / 60,
                        first.durationS(),
                        first.referenceTrueCounts() / beds.count(),
                        first.isotope()),
                BedScans.seed(whole.seed(), bed, beds.count()));
    }

    private <T> List<T> eachBed(Patient patient, BiFunction<Integer, Patient, T> work) {
        List<Vec3> centres = beds.centres(scanner, patient.isocentre());
        return IntStream.range(0, beds.count())
                .mapToObj(bed -> {
                    try {
                        return work.apply(bed, at(patient, centres.get(bed)));
                    } catch (InputException e) {
                        throw e.in("bed " + (bed + 1) + " of " + beds.count() + ", at z = "
                                + Numbers.rounded(centres.get(bed).z(), 4) + " mm");
                    }
                })
                .toList();
    }

    private static Patient at(Patient patient, Vec3 centre) {
        return new Patient(
                patient.activity(),
                patient.attenuation(),
                patient.labels(),
                patient.lesions(),
                patient.weightKg(),
                centre);
    }
}
