package org.merit.workflow.robustness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.Masks;
import org.merit.measure.radiomics.Extraction;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.robustness.Cylinder;
import org.merit.measure.robustness.Insert;
import org.merit.measure.robustness.Perturbation;
import org.merit.workflow.Cohort;
import org.merit.workflow.lesion.OutlinePicture;

/** One row's image while it is in memory, and what each of the row's protocols takes from it. */
final class Examination {
    /** Holds the peak's sphere, and the reach of the usual filters. */
    private static final double MARGIN_MM = 8;

    private static final double FILTER_MARGIN_MM = 40;

    private final Design.Row row;
    private final RobustnessOptions options;
    private final Workers workers;
    private final LoadedImage image;
    private final List<Reading> readings = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final List<Result.Input> inputs = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<OutlinePicture> pictures = new ArrayList<>();
    private List<Insert.Part> parts = List.of();

    /** A region that Merit placed; the background is NaN for a sphere. */
    record Place(Protocol protocol, String label, double volumeMl, Vec3 centre, double background) {}

    /** @param parts of the insert, in the order of their readings; empty unless Merit outlined them */
    record Findings(
            Design.Row row,
            List<Reading> readings,
            List<Place> places,
            List<Insert.Part> parts,
            List<Result.Input> inputs,
            Set<String> warnings,
            List<OutlinePicture> pictures) {}

    private Examination(Cohort.Case subject, Design.Row row, RobustnessOptions options, Workers workers) {
        this.row = row;
        this.options = options;
        this.workers = workers;
        image = Images.read(subject.image(), subject.options(), workers);
        inputs.addAll(image.inputs());
        warnings.addAll(image.warnings());
    }

    static Findings of(Cohort.Case subject, Design.Row row, RobustnessOptions options, Workers workers) {
        Examination one = new Examination(subject, row, options, workers);
        Path file = subject.mask();
        List<Mask> masks = List.of();
        if (file != null && !row.protocols().equals(Set.of(Protocol.VOLUME))) {
            masks = Masks.read(file, one.image, options.masks(), workers, one.warnings::add);
            one.inputs.addAll(Masks.inputs(file));
        }
        for (Protocol protocol : row.protocols()) {
            if (protocol == Protocol.VOLUME) {
                one.spheres();
            } else if (protocol == Protocol.PERTURBATION) {
                masks.forEach(one::perturb);
            } else if (file == null) {
                one.insert();
            } else {
                one.read(protocol, one.image.volume(), masks, "");
            }
        }
        return new Findings(row, one.readings, one.places, one.parts, one.inputs, one.warnings, one.pictures);
    }

    private void spheres() {
        Cylinder cylinder = Cylinder.in(image.volume());
        List<Mask> spheres = cylinder.spheres();
        read(Protocol.VOLUME, image.volume(), spheres, "");
        for (Mask sphere : spheres) {
            places.add(new Place(
                    Protocol.VOLUME,
                    sphere.label(),
                    sphere.inside().sum() * image.grid().voxelMl(),
                    cylinder.centre(),
                    Double.NaN));
        }
        picture("The 1,000 ml sphere", spheres.get(spheres.size() - 1));
    }

    private void insert() {
        Insert insert = Insert.in(image.volume());
        parts = insert.parts();
        List<Mask> masks = parts.stream().map(Insert.Part::mask).toList();
        read(Protocol.REPEATABILITY, image.volume(), masks, "");
        parts.forEach(part ->
                places.add(new Place(Protocol.REPEATABILITY, "", part.volumeMl(), part.centre(), insert.background())));
        picture("The insert", insert.whole(image.grid()));
    }

    /** The same case and label get the same draws under every method, so that methods are compared in pairs. */
    private void perturb(Mask mask) {
        if (mask.inside().sum() == 0) {
            return;
        }
        boolean filtered = !options.recipe().settings().filters().isEmpty();
        Perturbation region = new Perturbation(image.volume(), mask, filtered ? FILTER_MARGIN_MM : MARGIN_MM);
        Seed seed = options.seed()
                .derive(row.id())
                .derive(mask.label())
                .derive(row.replicate())
                .derive(row.scanner());
        for (int number = 1; number <= options.perturbations(); number++) {
            Perturbation.Copy copy = region.copy(seed.derive("copy", number));
            read(Protocol.PERTURBATION, copy.image(), List.of(copy.mask()), String.valueOf(number));
        }
    }

    private void read(Protocol protocol, Volume volume, List<Mask> masks, String copy) {
        for (Extraction region :
                Radiomics.extract(volume, masks, options.recipe().settings(), workers)) {
            warnings.addAll(region.warnings());
            double[] values =
                    region.features().stream().mapToDouble(Feature::value).toArray();
            readings.add(new Reading(
                    protocol, row, region.label(), copy, volume.unit().text(), values));
        }
    }

    private void picture(String title, Mask mask) {
        pictures.add(OutlinePicture.of(
                title + " in " + row.id() + (row.method().isEmpty() ? "" : ", " + row.method()), image, List.of(mask)));
    }
}
