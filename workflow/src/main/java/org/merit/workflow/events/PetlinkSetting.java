package org.merit.workflow.events;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.image.ImageFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.listmode.PetlinkFile;
import org.merit.io.listmode.PetlinkHeader;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.phantom.PhantomFolder;
import org.merit.pet.events.MeasuredBody;
import org.merit.pet.phantom.PlainCt;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.Scanner;

/** What PETLINK's events need to become a scan, from the header and the user, with what stays unknown. */
final class PetlinkSetting {
    private static final Path HERE = Path.of("");

    /** These only set the scale of an image that is not in SUV anyway. */
    private static final double NOMINAL_KG = 70;

    private static final double NOMINAL_MBQ = 370;

    private final PetlinkFile file;
    private final PetlinkHeader header;
    private final EventOptions options;
    private final Result.Builder result;
    private final List<Path> inputs = new ArrayList<>();
    private final Scanner scanner;
    private final boolean mirrored;
    private final Vec3 isocentre;
    private final MeasuredBody body;

    /** With {@code scannerFrame}, the events stay as listed, and a map in the patient's frame is turned to them. */
    PetlinkSetting(
            PetlinkFile file, EventOptions options, boolean scannerFrame, Workers workers, Result.Builder result) {
        this.file = file;
        this.options = options;
        this.result = result;
        header = file.header();
        requireForSuv();
        scanner = resolveScanner().measured(options.calibrationFactor());
        Path map = options.attenuation();
        boolean patientFrame = map == null
                ? header.orientation().equals("HFS")
                : !String.valueOf(map.getFileName()).matches("(?i).*\\.hv");
        mirrored = patientFrame && !scannerFrame;
        isocentre = map == null ? Vec3.ZERO : isocentre(map, patientFrame);
        body = map == null ? MeasuredBody.unknown(scanner) : body(map, patientFrame && scannerFrame, workers);
        warn();
    }

    Scanner scanner() {
        return scanner;
    }

    /** Rings are numbered towards the feet of a patient who lies head first, and a patient's z rises towards the head. */
    boolean mirrored() {
        return mirrored;
    }

    Vec3 isocentre() {
        return isocentre;
    }

    List<Path> inputs() {
        return inputs;
    }

    Scan acquisition(double durationS) {
        // Without a calibration, an isotope that is not known only sets the scale too.
        Isotope isotope = Isotope.find(header.isotope()).orElse(Isotope.F18);
        Exposure exposure = new Exposure(
                given(options.activityMBq(), file.activityMBq()).orElse(NOMINAL_MBQ),
                given(options.uptakeMin(), header.uptakeMin()).orElse(isotope.usualUptakeMin()),
                durationS,
                0,
                isotope);
        double weightKg = Objects.requireNonNullElse(options.weightKg(), NOMINAL_KG);
        result.setting("scanner", scanner.name())
                .setting("activity_mbq", exposure.activityMBq())
                .setting("uptake_min", exposure.uptakeMin())
                .setting("weight_kg", weightKg)
                .setting("frame", mirrored ? "patient" : "scanner");
        return Scan.withoutPrompts(
                scanner,
                exposure,
                weightKg,
                isocentre,
                body.attenuation(),
                body.outline(),
                new Singles(
                        Collections.nCopies(scanner.layout().detectorsPerRing(), 0.0),
                        Collections.nCopies(scanner.layout().rings(), 0.0)),
                new CountSummary(0, 0, 0, 0));
    }

    private Scanner resolveScanner() {
        String name = options.scanner() != null
                ? options.scanner()
                : header.scanner()
                        .orElseThrow(() -> fault("Merit does not know the scanner '" + header.system()
                                + "' that it comes from. Give --scanner a built-in name or a YAML file."));
        ScannerFiles.file(name, HERE).ifPresent(inputs::add);
        return ScannerFiles.resolve(name, HERE);
    }

    private void requireForSuv() {
        if (options.calibrationFactor() == null) {
            return;
        }
        if (Isotope.find(header.isotope()).isEmpty()) {
            throw fault("Its isotope is " + header.isotope() + ", and Merit gives SUV only for "
                    + String.join(", ", Isotope.labels()) + ". Remove --calibration-factor.");
        }
        List<String> missing = new ArrayList<>();
        if (options.attenuation() == null) {
            missing.add("--attenuation");
        }
        if (options.weightKg() == null) {
            missing.add("--weight-kg");
        }
        if (given(options.activityMBq(), file.activityMBq()).isEmpty()) {
            missing.add("--activity-mbq");
        }
        if (given(options.uptakeMin(), header.uptakeMin()).isEmpty()) {
            missing.add("--uptake-min");
        }
        if (!missing.isEmpty()) {
            throw fault("--calibration-factor gives SUV, which also needs " + String.join(" and ", missing) + ".");
        }
    }

    private Vec3 isocentre(Path map, boolean patientFrame) {
        if (patientFrame && !header.orientation().equals("HFS")) {
            throw fault(
                    "The patient's orientation is " + header.orientation() + ", and Merit places an image in patient"
                            + " coordinates only for HFS. Give --attenuation an Interfile (.hv) map in the scanner's frame.");
        }
        List<Double> point = options.isocentreMm();
        if (point == null && patientFrame) {
            throw new InputException("Merit cannot tell where this image lay in the scanner. Give --isocentre-mm X,Y,Z,"
                            + " the middle of the scanner's own PET image of this bed position, in LPS.")
                    .in(map);
        }
        return point == null ? Vec3.ZERO : new Vec3(point.get(0), point.get(1), point.get(2));
    }

    private MeasuredBody body(Path map, boolean turned, Workers workers) {
        LoadedImage image = Images.readStored(map, ImageOptions.NONE, workers);
        inputs.addAll(ImageFiles.parts(map));
        image.warnings().forEach(result::warning);
        Volume stored = image.volume();
        Volume perCm = isCt(stored) ? fromCt(stored, map) : PhantomFolder.attenuation(stored, map);
        Grid grid = perCm.grid().moved(isocentre.times(-1));
        double low = grid.position(0, 0, -1).z();
        double high = grid.position(0, 0, grid.nz()).z();
        double missingMm = scanner.axialFovMm() / 2 - Math.min(-low, high);
        if (missingMm > 0) {
            result.warning(map + " stops " + Numbers.rounded(missingMm, 2)
                    + " mm short of an end of the scanner's field of view, and what lies beyond it counts as air.");
        }
        if (turned) {
            Vec3 first = new Vec3(
                    grid.origin().x(), grid.origin().y(), -grid.origin().z());
            grid = new Grid(
                    grid.nx(),
                    grid.ny(),
                    grid.nz(),
                    first,
                    grid.stepI(),
                    grid.stepJ(),
                    grid.stepK().times(-1));
        }
        try {
            return MeasuredBody.of(Orientation.aligned(new Volume(grid, Unit.PER_CM, perCm.values())), scanner);
        } catch (InputException e) {
            throw e.in(map);
        }
    }

    private static Volume fromCt(Volume ct, Path file) {
        try {
            return PlainCt.attenuation(Orientation.aligned(ct));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    private static boolean isCt(Volume image) {
        boolean air = false;
        for (float value : image.values()) {
            air |= value < -500;
        }
        return image.unit() == Unit.HOUNSFIELD || (image.unit() == Unit.UNKNOWN && air);
    }

    private void warn() {
        result.warning(
                "Merit does not have the vendor's normalisation, dead-time correction or calibration. It uses its"
                        + " own model of " + scanner.name() + ", so expect rings and streaks"
                        + (scanner.calibrated()
                                ? ", and SUV that holds only near the count rate of your calibration."
                                : ". The values are not SUV; --calibration-factor makes them so."));
        if (options.attenuation() == null) {
            result.warning("Attenuation and scatter are not corrected. Give --attenuation a CT or an attenuation map.");
        }
        if (given(options.activityMBq(), file.activityMBq()).isEmpty()) {
            result.warning("The header gives no injected activity, so a nominal " + Numbers.plain(NOMINAL_MBQ)
                    + " MBq is recorded. Give --activity-mbq.");
        }
        if (file.addresses().tofBins() > 1) {
            result.warning("The TOF bins were added together, since the header does not give their order.");
        }
    }

    private static OptionalDouble given(@Nullable Double option, OptionalDouble recorded) {
        return option == null ? recorded : OptionalDouble.of(option);
    }

    private InputException fault(String message) {
        return new InputException(message).in(file.files().get(0));
    }
}
