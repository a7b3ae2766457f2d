package org.merit.trial.dynamic;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Table;
import org.merit.io.Folders;
import org.merit.io.image.ImageFiles;
import org.merit.io.kinetics.Sidecar;
import org.merit.io.table.CsvTables;
import org.merit.measure.Site;
import org.merit.measure.TrueOutline;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Rates;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Tissue;
import org.merit.trial.cache.ImageFolder;
import org.merit.trial.cache.Key;
import org.merit.trial.run.FrameSupply;
import org.merit.trial.run.SavedImages;
import org.merit.trial.study.Arm;

/**
 * Writes each patient's series for the command {@code kinetics}: every arm's first realisation and the truth as 4D
 * images with their times, the true input, masks of the blood pool and the regions, and their true rates.
 */
public final class SavedSeries {
    /** In a mask, lesions have their numbers, and organs follow this one. */
    private static final int BEFORE_ORGANS = 100;

    private static final int LONGEST_NAME = 60;
    private static final double MARGIN_MM = 20;

    private final DynamicStudy study;
    private final ImageFolder folder;
    private final Map<Arm, String> files = new LinkedHashMap<>();
    private final Set<String> names = new ConcurrentSkipListSet<>();

    public SavedSeries(DynamicStudy study, ImageFolder folder) {
        this.study = study;
        this.folder = folder;
        for (Arm arm : study.study().arms()) {
            if (!study.study().unsaved().contains(arm)) {
                // The number keeps apart names that differ only in case or punctuation.
                String label = study.study().protocol().doses().size() > 1 ? arm.label() : arm.method();
                String name = (files.size() + 1) + "-" + label.replaceAll("[^A-Za-z0-9]+", "-");
                files.put(arm, name.substring(0, Math.min(name.length(), LONGEST_NAME)) + ".nii.gz");
            }
        }
    }

    /** The key of everything that decides a study's saved series. */
    public static Key key(DynamicStudy study) {
        return SavedImages.key(study.study())
                .with("tracer", study.tracerKey())
                .with("frames", study.frames().list())
                .with("organs", study.organs());
    }

    boolean takes(FrameSupply.Shot shot) {
        return shot.realization() == 1 && files.containsKey(shot.arm());
    }

    /** Frames wait on disk, so that only one series is in memory at a time. */
    void frame(int patient, Arm arm, int frame, Volume image, DynamicBody body) {
        ImageFiles.write(
                Cropping.to(image, grid(body)), waiting(patient).resolve(files.get(arm) + "-" + frame + ".nii"));
    }

    void patient(int number, DynamicBody body, KineticTruth truth) {
        Grid grid = grid(body);
        files.values()
                .forEach(name ->
                        write(number, name, n -> ImageFiles.read(waiting(number).resolve(name + "-" + n + ".nii"))));
        Folders.delete(waiting(number));
        write(number, "truth.nii.gz", n -> Resampling.byOverlap(body.during(n).activity(), grid));
        ImageFiles.write(
                Cropping.to(body.interior(Tissue.BLOOD, study.grid(truth.isocentre())), grid)
                        .withUnit(Unit.LABEL),
                file(number, "blood.nii.gz"));
        ImageFiles.write(regions(body, grid), file(number, "regions.nii.gz"));
        CsvTables.write(file(number, "input.csv"), input(truth.input()));
        Table.Builder rates =
                Table.withColumns("label", "region", "diameter_mm", "k1", "k2", "k3", "k4", "vb", "ki", "vt");
        int organ = BEFORE_ORGANS;
        for (KineticTruth.Known known : truth.regions()) {
            Rates own = known.rates();
            rates.row(
                    known.isLesion() ? Integer.parseInt(known.id()) : ++organ,
                    known.isLesion() ? "lesion " + known.id() : known.id(),
                    known.diameterMm(),
                    own.k1(),
                    own.k2(),
                    own.k3(),
                    own.k4(),
                    own.vB(),
                    own.ki(),
                    own.vt());
        }
        CsvTables.write(file(number, "regions.csv"), rates.build());
    }

    /** Puts the folder in place, and says what it holds. */
    public String finish() {
        folder.publish(names);
        return "Series: in " + folder.path() + ", with their frames, inputs and regions, for merit kinetics.";
    }

    private void write(int patient, String name, IntFunction<Volume> frame) {
        file(patient, name.replace(".nii.gz", ".json"));
        Sidecar.write(
                IntStream.range(0, study.frames().count()).mapToObj(frame).toList(),
                study.frames(),
                study.study().protocol().setup().isotope(),
                file(patient, name));
    }

    private Volume regions(DynamicBody body, Grid grid) {
        Volume labels = Volume.zeros(grid, Unit.LABEL);
        Grid whole = study.grid(body.patient().isocentre());
        for (int n = 0; n < study.organs().size(); n++) {
            paint(labels, body.interior(study.organs().get(n), whole), BEFORE_ORGANS + n + 1);
        }
        for (Lesion lesion : body.patient().lesions()) {
            Site site = new Site(lesion.fraction(), whole);
            paint(
                    labels,
                    site.wholeVoxels(Volume.zeros(site.grid(), Unit.SUV), new TrueOutline())
                            .mask(),
                    lesion.number());
        }
        return labels;
    }

    private static void paint(Volume labels, Volume mask, int label) {
        float[] inside = Cropping.to(mask, labels.grid()).values();
        for (int at = 0; at < inside.length; at++) {
            if (inside[at] > 0) {
                labels.values()[at] = label;
            }
        }
    }

    /** Samples from the injection on, each half a second or a fiftieth of the time after the last. */
    private Table input(Feng input) {
        Table.Builder table = Table.withColumns("time_min", "plasma_suv");
        double end = study.frames().endMin();
        for (double min = 0; min < end; min += Math.max(0.5 / 60, min / 50)) {
            table.row(min, Math.max(0, input.at(min)));
        }
        return table.row(end, input.at(end)).build();
    }

    /** The columns of the image that lie near the patient. */
    private Grid grid(DynamicBody body) {
        Grid image = study.grid(body.patient().isocentre());
        Grid own = body.patient().activity().grid();
        Vec3 margin = new Vec3(MARGIN_MM, MARGIN_MM, 0);
        Vec3 low = image.indexOf(own.origin().minus(margin));
        Vec3 high = image.indexOf(own.position(own.nx() - 1, own.ny() - 1, 0).plus(margin));
        int i = (int) Math.max(0, low.x());
        int j = (int) Math.max(0, low.y());
        return image.block(
                i,
                j,
                0,
                (int) Math.min(image.nx(), high.x() + 1) - i,
                (int) Math.min(image.ny(), high.y() + 1) - j,
                image.nz());
    }

    private Path waiting(int patient) {
        return folder.file("frames-" + patient);
    }

    private Path file(int patient, String name) {
        names.add("patient-" + patient + "/" + name);
        return folder.file("patient-" + patient + "/" + name);
    }
}
