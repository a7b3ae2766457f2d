package org.merit.pet.simulation;

import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;

/** Turns patients into scans. Implementations are pure and safe to call from several threads. */
public interface Simulator {
    /**
     * The activity and time that a dose stands for.
     *
     * @throws InputException if the reference patient gives no counts, or cannot give those asked for
     */
    Exposure expose(Dose dose, Patient reference, Workers workers);

    /** One scan for each acquisition. A scan is the same whichever others are simulated with it. */
    List<Scan> simulate(Patient patient, List<Acquisition> acquisitions, Workers workers, Progress progress);
}
