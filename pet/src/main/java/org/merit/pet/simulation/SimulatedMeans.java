package org.merit.pet.simulation;

import java.util.function.Supplier;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.projector.Projected;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scatter.ScatterSinogram;

/** The parts of the {@link AnalyticSimulator}'s mean prompts for one patient, which no real scan reveals. */
public final class SimulatedMeans {
    private final AnalyticSimulator simulator;
    private final Patient patient;
    private final Isotope isotope;
    private final Volume attenuation;
    private final ScatterSinogram scatter;

    public SimulatedMeans(Patient patient, Scanner scanner, Isotope isotope, Workers workers) {
        this.patient = patient;
        this.isotope = isotope;
        simulator = new AnalyticSimulator(scanner);
        Placement placed = Placement.of(patient, scanner);
        Grid coarse = placed.scannerGrid(scanner);
        attenuation = Resampling.byOverlap(placed.attenuation(), placed.fineGrid(scanner));
        scatter = simulator.scatter(
                Resampling.byOverlap(placed.activity(), coarse),
                Resampling.byOverlap(placed.attenuation(), coarse),
                workers);
    }

    /** On the simulation's own grid, in the scanner's frame. */
    public Volume attenuation() {
        return attenuation;
    }

    public ScatterSinogram scatter() {
        return scatter;
    }

    /** The blurred lines of any activity in this patient, given in the patient's frame. */
    public Supplier<Projected> lines(Volume activity, Workers workers) {
        Volume fine = Resampling.byOverlap(activity.moved(patient.isocentre().times(-1)), attenuation.grid());
        Supplier<TrueLines> lines =
                simulator.trueLines(fine, attenuation, patient.activity().grid(), isotope, workers);
        return () -> lines.get()::next;
    }
}
