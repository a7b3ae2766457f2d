package org.merit.pet.beds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Torso;
import org.merit.pet.scanner.Scanner;

/**
 * Evenly spaced bed positions about a patient's isocentre, scanned from the feet towards the head. The bed moves by a
 * whole number of the image's slices, so that joining the images needs no interpolation.
 *
 * @param overlap the share of one position's slices that the next has too
 */
public record Beds(int count, double overlap) {
    public static final int MAX_COUNT = 30;

    /** With this, triangular sensitivity profiles add up to a flat one. */
    public static final double USUAL_OVERLAP = 0.5;

    public static final double LEAST_OVERLAP = 0.1;
    public static final double MOST_OVERLAP = 0.9;
    public static final Beds ONE = new Beds(1, USUAL_OVERLAP);

    public Beds {
        Require.between("The number of beds", count, 1, MAX_COUNT);
        if (!(overlap >= LEAST_OVERLAP && overlap <= MOST_OVERLAP)) {
            throw new InputException("The beds' overlap is " + Numbers.plain(overlap) + ", but must be a fraction from "
                    + LEAST_OVERLAP + " to " + MOST_OVERLAP + ". For 43%, give 0.43.");
        }
    }

    public boolean isSeveral() {
        return count > 1;
    }

    /** How far the bed moves between positions. */
    public double stepMm(Scanner scanner) {
        return stepSlices(scanner) * scanner.imageGrid().spacingMm(2);
    }

    /** The points of a patient that come to the scanner's centre, in the order of scanning. */
    public List<Vec3> centres(Scanner scanner, Vec3 isocentre) {
        return IntStream.range(0, count)
                .mapToObj(bed -> isocentre.plus(new Vec3(0, 0, (bed - (count - 1) / 2.0) * stepMm(scanner))))
                .toList();
    }

    /** The default grid of the joined image, about the origin. */
    public Grid imageGrid(Scanner scanner) {
        Grid one = scanner.imageGrid();
        return one.moved(centres(scanner, Vec3.ZERO).get(0))
                .block(0, 0, 0, one.nx(), one.ny(), one.nz() + (count - 1) * stepSlices(scanner));
    }

    /** From the start of the first position's field to the end of the last one's. */
    public double lengthMm(Scanner scanner) {
        return scanner.axialFovMm() + (count - 1) * stepMm(scanner);
    }

    /** A warning if the scan is longer than a torso, and reaches well beyond the patient's voxels. */
    public Optional<String> overhang(Scanner scanner, Supplier<Patient> scanned) {
        double lengthMm = lengthMm(scanner);
        if (lengthMm <= Torso.LENGTH_MM) {
            return Optional.empty();
        }
        Patient patient = scanned.get();
        Grid grid = patient.activity().grid();
        double beyondMm = (lengthMm - grid.nz() * grid.spacingMm(2)) / 2
                + Math.abs(patient.isocentre().z() - grid.centre().z());
        return beyondMm <= scanner.axialFovMm() / 4
                ? Optional.empty()
                : Optional.of("The scan is " + Math.round(lengthMm) + " mm long, and reaches " + Math.round(beyondMm)
                        + " mm beyond an end of the phantom. There it sees only air, so it has less scatter and fewer"
                        + " randoms than with a longer body, such as the phantom whole-body.");
    }

    /** Such as "3 beds that overlap by 50%". */
    public String description() {
        return count + " beds that overlap by " + Numbers.rounded(100 * overlap, 3) + "%";
    }

    /** Under a study file's keys. */
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("count", count);
        settings.put("overlap", overlap);
        return settings;
    }

    private int stepSlices(Scanner scanner) {
        return (int) Math.max(1, Math.round((1 - overlap) * scanner.imageGrid().nz()));
    }
}
