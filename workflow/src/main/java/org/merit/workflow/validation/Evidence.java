package org.merit.workflow.validation;

import java.nio.file.Path;
import java.util.Locale;
import org.merit.io.pet.ScannerFiles;
import org.merit.pet.engine.Engine;
import org.merit.pet.nema.Figure;
import org.merit.pet.scanner.Scanner;

/** How much it means when a simulated figure agrees with the measured one. */
enum Evidence {
    /** The engine was set to give it, so agreement proves nothing. */
    CALIBRATED,
    /** It rests on a calibrated figure and on the engine's physics. */
    PARTLY,
    /** Nothing was set from it, or from a figure that it rests on. */
    INDEPENDENT;

    static Evidence of(Figure figure, Engine engine, Scanner scanner) {
        boolean analytic = engine == Engine.ANALYTIC;
        return switch (figure.test()) {
            case SENSITIVITY -> figure.equals(Figure.sensitivity(0)) ? CALIBRATED : PARTLY;
            case RESOLUTION -> !analytic ? INDEPENDENT : nearAxis(figure) ? CALIBRATED : PARTLY;
            case SCATTER_FRACTION -> analytic ? CALIBRATED : INDEPENDENT;
            case COUNT_RATE ->
                !analytic && !figure.equals(Figure.LOSS) && hasOwnDeadTime(scanner) ? CALIBRATED : PARTLY;
            // Noise and the SUV's scale follow the sensitivity; contrast follows the blur and the scatter.
            case IMAGE_QUALITY ->
                analytic
                                || figure.equals(Figure.SUV)
                                || Figure.SPHERES_MM.stream()
                                        .map(Figure::variability)
                                        .anyMatch(figure::equals)
                        ? PARTLY
                        : INDEPENDENT;
        };
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static boolean nearAxis(Figure figure) {
        return Figure.DIRECTIONS.stream()
                .anyMatch(direction -> Figure.fwhm(direction, 1).equals(figure));
    }

    /** The usual dead time was set on the mCT. Any other is taken to have been set on its own scanner. */
    private static boolean hasOwnDeadTime(Scanner scanner) {
        Scanner mct = ScannerFiles.resolve("biograph-mct", Path.of(""));
        return scanner.deadTimeNs() != mct.deadTimeNs()
                || (scanner.layout().rings() == mct.layout().rings()
                        && scanner.layout().detectorsPerRing() == mct.layout().detectorsPerRing());
    }
}
