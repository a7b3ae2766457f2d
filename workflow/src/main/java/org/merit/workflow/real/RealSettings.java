package org.merit.workflow.real;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Region;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.scanner.Scanner;

/**
 * What a study says about all its real patients.
 *
 * @param tissues what the labels of the column {@code labels} are; empty for TotalSegmentator's numbering or Merit's own
 */
public record RealSettings(
        Path cases, Map<Integer, Region> tissues, LesionSettings lesions, double voxelMm, Scanner scanner) {
    /** The lesions' organ, once it is chosen. */
    Tissue organ() {
        return Objects.requireNonNull(lesions.organ());
    }

    RealSettings orIn(Tissue organ) {
        return new RealSettings(cases, tissues, lesions.orIn(organ), voxelMm, scanner);
    }
}
