package org.merit.trial.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;
import org.merit.measure.observer.Example;
import org.merit.measure.observer.ObserverSettings;
import org.merit.measure.observer.ObserverSettings.Kind;
import org.merit.measure.observer.Training;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Range;
import org.merit.pet.scanner.Scanner;
import org.merit.stats.figure.Utility;

/** Reads the detection tasks. Defaults follow from the population and the scanner, and never from one patient. */
record DetectionReader(Scanner scanner, LesionSettings lesions) {
    private static final int SPARE_MARKS = 10;

    /** @param task any of the study's detection tasks, which a refusal names */
    static DetectionReader of(YamlValue task, Protocol protocol, LesionSettings lesions) {
        Grid image = protocol.imageGrid();
        double halfMm = image.nz() * image.spacingMm(2) / 2;
        if (lesions.axialReachMm() > halfMm) {
            throw task.error("cannot read lesions outside the image. Lower population.lesions.axial_reach_mm to "
                    + Numbers.plain(Math.floor(halfMm)) + " or less.");
        }
        return new DetectionReader(protocol.scanner(), lesions);
    }

    DetectionTask detect(YamlValue value) {
        return new DetectionTask.Detect(observer(block(value), Kind.CHANNELIZED_HOTELLING));
    }

    DetectionTask localize(YamlValue value) {
        YamlBlock task = block(value, "radius_mm");
        ObserverSettings observer = observer(task, Kind.SCANNING);
        if (!observer.kind().scans()) {
            throw task.get("observer").error("reads known places only. To search, use scanning or scanning-linear.");
        }
        double usualMm = Math.ceil(Math.max(lesions.diameterMm().high() / 2, 2 * scanner.voxelMm()));
        return new DetectionTask.Localize(observer, task.get("radius_mm").number(1, 200, usualMm));
    }

    /**
     * @param detect the study's detect task, whose observer serves unless this task sets one
     * @param outlines those of its quantify task, whose first that is not the true one serves likewise
     */
    DetectionTask detectAndQuantify(YamlValue value, Optional<DetectionTask> detect, List<Segmenter> outlines) {
        YamlBlock task = block(value, "measure", "segmentation", "utility");
        ObserverSettings observer = detect.filter(
                        unused -> ObserverSettings.KEYS.stream().noneMatch(task::has))
                .map(DetectionTask::observerSettings)
                .orElseGet(() -> observer(task, Kind.CHANNELIZED_HOTELLING));
        Quantity quantity = new Quantity(
                task.has("measure") ? Quantify.measure(task.get("measure")) : Measure.SUV_MEAN,
                task.has("segmentation")
                        ? Quantify.segmenter(task.get("segmentation"))
                        : outlines.stream()
                                .filter(outline -> !(outline instanceof TrueOutline))
                                .findFirst()
                                .orElse(Quantify.USUAL_THRESHOLD));
        if (quantity.isExact()) {
            throw task.error(
                    "the volume of the true outline is exact whatever the image. Use a threshold or another measure.");
        }
        YamlValue utility = task.get("utility");
        String typed = utility.text("relative-within(0.2)");
        return new DetectionTask.DetectAndQuantify(
                observer, quantity, utility.locate(() -> Utility.parse(typed)).label());
    }

    private static YamlBlock block(YamlValue value, String... own) {
        return value.block(
                Stream.concat(ObserverSettings.KEYS.stream(), Stream.of(own)).toArray(String[]::new));
    }

    private ObserverSettings observer(YamlBlock task, Kind usual) {
        Range diameterMm = lesions.diameterMm();
        Map<String, String> given = new HashMap<>(Map.of(
                "observer", usual.label(),
                "signal_diameter_mm", Numbers.plain((diameterMm.low() + diameterMm.high()) / 2),
                "resolution_fwhm_mm", Numbers.plain(scanner.resolutionFwhmMm()),
                "max_marks", String.valueOf(2 * (int) lesions.perPatient().high() + SPARE_MARKS)));
        ObserverSettings.KEYS.stream()
                .filter(task::has)
                .forEach(key -> given.put(key, task.get(key).text()));
        return task.locate(() -> {
            ObserverSettings settings = ObserverSettings.parse(given);
            // Reading one blank place finds a region that does not suit the images before any scan is made.
            Grid grid = scanner.imageGrid();
            Training.of(settings, Volume.zeros(grid, Unit.SUV), List.of(Example.absent(grid.centre())));
            return settings;
        });
    }
}
