package org.merit.workflow.real;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.io.image.LoadedImage;
import org.merit.pet.events.Thinning;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.RandomLesions;
import org.merit.pet.phantom.RealBody;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.LesionCounts;
import org.merit.pet.simulation.Simulator;

/**
 * A real patient's raw data. Its own activity is known only from the image of all its counts, by the default OSEM with
 * TOF if the scan has it, and without a resolution model or a filter.
 */
public final class ScannedPatient extends RealPatient {
    private final RealSettings settings;
    private final Shared shared;
    private final Checked checked;
    private final Exposure exposure;
    private final CountSummary counts;
    private final double netTrues;

    /** What is too slow to make twice: a scanner's calibration, and the images that a patient and the twin both need. */
    static final class Shared {
        private static final int IMAGES = Runtime.getRuntime().availableProcessors() + 1;

        private final Map<Scanner, Simulator> simulators = new HashMap<>();
        private final Map<ScannedPatient, Volume> images = new LinkedHashMap<>();

        synchronized Simulator simulator(Scanner scanner) {
            return simulators.computeIfAbsent(scanner, AnalyticSimulator::new);
        }

        synchronized Optional<Volume> image(ScannedPatient patient) {
            return Optional.ofNullable(images.get(patient));
        }

        synchronized Volume keep(ScannedPatient patient, Volume image) {
            images.put(patient, image);
            if (images.size() > IMAGES) {
                images.remove(images.keySet().iterator().next());
            }
            return image;
        }
    }

    ScannedPatient(RealRow row, RealSettings settings, Shared shared, Workers workers) {
        super(row);
        this.settings = settings;
        this.shared = shared;
        Reading reading = new Reading(row, workers);
        Scan scan = reading.scan();
        Scanner own = scan.scanner();
        SinogramLayout named = settings.scanner().layout();
        boolean lostTof =
                own.layout().tofBins() < named.tofBins() && own.layout().equals(named.withoutTof());
        if (lostTof) {
            reading.warn("The scan has no TOF bins, so it is reconstructed without TOF, whatever the methods say.");
        }
        if (!(lostTof || own.layout().equals(named))
                || !own.imageGrid().matches(settings.scanner().imageGrid())) {
            throw new InputException(
                    "The scan is from " + own.name() + " (" + own.layout().describe() + "), but the study's scanner is "
                            + settings.scanner().name() + " ("
                            + settings.scanner().layout().describe() + "). Name the scans' own under scan.scanner.");
        }
        if (!own.calibrated()) {
            throw new InputException(
                    "The scan is not calibrated, so neither its images nor added lesions would be in SUV. Histogram it again with --calibration-factor.");
        }
        Exposure given = scan.exposure();
        if (given.isotope() != Isotope.F18) {
            throw new InputException("The scan is of " + given.isotope().label()
                    + ", and lesions can be added only to scans of F-18. Leave this patient out.");
        }
        exposure = new Exposure(
                given.activityMBq(),
                given.uptakeMin(),
                given.durationS(),
                scan.counts().trues());
        counts = scan.counts();
        netTrues = Thinning.netTrues(scan);
        RandomLesions lesions = body(reading, scan, settings).lesions(settings.lesions(), true);
        checked = new Checked(reading.fingerprints(), scan.weightKg(), scan.isocentre(), lesions, reading.warnings());
    }

    @Override
    public Checked checked() {
        return checked;
    }

    /** The injection and time, with its own true counts as the reference's. */
    public Exposure exposure() {
        return exposure;
    }

    /** What was measured, without any added lesion. */
    public CountSummary counts() {
        return counts;
    }

    public double netTrues() {
        return netTrues;
    }

    @Override
    public Patient twin(Seed seed) {
        Reading reading = new Reading(row(), Workers.ONE);
        Scan scan = reading.scan();
        RealBody body = body(reading, scan, settings);
        requireUnchanged(reading);
        return body.patient(shared.image(this).orElseGet(() -> shared.keep(this, reconstruct(scan))), scan.weightKg());
    }

    /** The measured scan, with the counts of the lesions that {@code body}, one of this patient's, has. */
    public Scan scan(Patient body, Seed seed, Workers workers) {
        Reading reading = new Reading(row(), workers);
        Scan measured = reading.scan();
        requireUnchanged(reading);
        return body.lesions().isEmpty()
                ? measured
                : LesionCounts.add(measured, twin(seed), body, shared.simulator(measured.scanner()), seed, workers);
    }

    private static Volume reconstruct(Scan scan) {
        int subsets = Reconstruction.defaultSubsets(scan.scanner().layout());
        Reconstruction osem =
                new Reconstruction(Reconstruction.defaultIterations(subsets), subsets, true, 0, null, 0, null);
        return new ScanReconstructor(Workers.ONE).reconstruct(scan, osem, Progress.NONE);
    }

    private static RealBody body(Reading reading, Scan scan, RealSettings settings) {
        Volume perCm = scan.attenuation().moved(scan.isocentre());
        if (perCm.sum() == 0) {
            throw new InputException(
                    "The scan has no attenuation map, so it gives neither organs nor SUV. Make it again with the patient's CT.");
        }
        LoadedImage map = new LoadedImage(
                "The scan", List.of(perCm), null, null, null, Map.of(), true, null, List.of(), List.of());
        return RealBody.ofAttenuation(
                perCm,
                scan.isocentre(),
                reading.outlines(map, settings.tissues()),
                settings.organ(),
                settings.voxelMm());
    }
}
