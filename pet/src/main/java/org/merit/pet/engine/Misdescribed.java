package org.merit.pet.engine;

import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

/** A scanner that does not perform as its description says: the counts are of one, and the scans name the other. */
record Misdescribed(Simulator simulator, Scanner actual, Scanner nominal) implements Simulator {
    Misdescribed {
        if (!actual.layout().equals(nominal.layout()) || !actual.imageGrid().equals(nominal.imageGrid())) {
            throw new IllegalArgumentException("The two scanners must have the same sinogram and image");
        }
    }

    @Override
    public Exposure expose(Dose dose, Patient reference, Workers workers) {
        return simulator.expose(dose, reference, workers);
    }

    @Override
    public List<Scan> simulate(Patient patient, List<Acquisition> acquisitions, Workers workers, Progress progress) {
        return simulator.simulate(patient, acquisitions, workers, progress).stream()
                .map(scan -> new Scan(
                        nominal,
                        scan.exposure(),
                        scan.weightKg(),
                        scan.isocentre(),
                        scan.attenuation(),
                        scan.outline(),
                        scan.singles(),
                        scan.prompts(),
                        scan.counts()))
                .toList();
    }
}
