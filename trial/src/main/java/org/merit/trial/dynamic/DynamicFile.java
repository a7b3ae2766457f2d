package org.merit.trial.dynamic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.scan.Isotope;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.method.Method;
import org.merit.trial.method.Osem;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Compare;
import org.merit.trial.study.Lists;
import org.merit.trial.study.Study;
import org.merit.trial.study.StudyFile;
import org.merit.trial.study.StudyKind;
import org.merit.trial.study.TrialRequest;

/** Reads a study file with the block {@code dynamic}. Whatever is wrong with it comes out before any patient is scanned. */
public final class DynamicFile {
    private static final int MOST_FITS = 12;
    private static final int MOST_BANDS = 8;
    private static final int MOST_ARMS = 120;
    private static final int MOST_IMAGES = 200_000;

    private final YamlValue document;
    private final YamlValue place;
    private final YamlBlock dynamic;
    private final List<String> warnings = new ArrayList<>();

    private DynamicFile(YamlValue document) {
        this.document = document;
        place = StudyKind.DYNAMIC.place(document);
        dynamic = place.block(
                "frames_s",
                "start_min",
                "input",
                "tissues",
                "lesions",
                "spread",
                "suv_at_min",
                "organs",
                "fits",
                "size_bands_mm");
    }

    public static DynamicStudy read(YamlValue document, TrialRequest request) {
        return new DynamicFile(document).read(request);
    }

    private DynamicStudy read(TrialRequest request) {
        List<Double> seconds = Framing.read(dynamic.get("frames_s"));
        double startMin = dynamic.get("start_min").number(0, 480, 0);
        Tracer tracer = Tracer.read(dynamic);
        List<Tissue> organs = Lists.distinct(dynamic.get("organs"), Tracer::tissue, List.of());
        List<KineticFit> fits = fits();
        List<Double> bandsMm = Lists.distinct(dynamic.get("size_bands_mm"), item -> item.number(1, 500), List.of());
        if (bandsMm.size() > MOST_BANDS) {
            throw dynamic.get("size_bands_mm").error("may have at most " + MOST_BANDS + " values.");
        }
        Map<Figure, Map<Parameter, Double>> margins = margins(DynamicStudy.parameters(fits));
        refuseStaticKeys(tracer);
        Isotope isotope = find("scan", "isotope")
                .map(name -> name.locate(() -> Isotope.named(name.text())))
                .orElse(Isotope.F18);
        Frames frames = Framing.frames(startMin, seconds).withHalfLifeS(isotope.halfLifeS());
        if (frames.get(frames.count() - 1).startMin() > isotope.latestUptakeMin()) {
            throw dynamic.get("frames_s")
                    .error("has a frame that starts after " + Numbers.plain(isotope.latestUptakeMin())
                            + " min, when almost no " + isotope.label() + " is left. Give frames that end sooner.");
        }
        Study study = StudyFile.read(
                plain(isotope, startMin, Framing.totalS(seconds)), request.file(), request.patients(), request.seed());
        requireFit(study, frames.count(), fits.size());
        Patient reference = study.cohort().population().reference();
        if (!reference.lesions().isEmpty() && !DynamicStudy.hasLesions(study)) {
            throw place.error(
                    "does not go with a phantom whose spheres or syringes are sealed. Use a torso, a label map"
                            + " or the cylinder.");
        }
        DynamicBody median = place.locate(() -> new DynamicBody(reference, reference, tracer, Draws.MEDIAN, frames));
        warnings.addAll(study.warnings());
        study.protocol()
                .beds()
                .overhang(study.protocol().scanner(), () -> reference)
                .ifPresent(warnings::add);
        if (isotope != Isotope.F18) {
            warnings.add("The isotope is " + isotope.label()
                    + ", but any rate, input or SUV that the study does not give is that of FDG.");
        }
        DynamicStudy read = new DynamicStudy(
                study,
                frames,
                tracer,
                organs,
                fits,
                bandsMm.isEmpty()
                        ? study.tasks().sizeBandsMm()
                        : bandsMm.stream().sorted().toList(),
                margins,
                median.truth().input(),
                warnings);
        requireRegions(read, median);
        fits.forEach(fit -> requireScorable(read, fit));
        return read;
    }

    private List<KineticFit> fits() {
        Map<String, YamlValue> written = dynamic.get("fits").entries();
        if (written.size() > MOST_FITS) {
            throw dynamic.get("fits").error("has more than " + MOST_FITS + " fits. Split the study.");
        }
        return written.isEmpty()
                ? List.of(KineticFit.read(Model.PATLAK.text(), dynamic.get("fits")))
                : written.entrySet().stream()
                        .map(fit -> KineticFit.read(fit.getKey(), fit.getValue()))
                        .toList();
    }

    private Map<Figure, Map<Parameter, Double>> margins(List<Parameter> parameters) {
        Map<Figure, Map<Parameter, Double>> margins = new EnumMap<>(Figure.class);
        YamlBlock given = find("compare", "margins")
                .orElse(place.withEntries(Map.of()))
                .block(Arrays.stream(Figure.values()).map(Figure::text).toArray(String[]::new));
        for (Figure figure : Figure.values()) {
            if (given.has(figure.text())) {
                margins.put(figure, Compare.margins(given.get(figure.text()), figure, parameters, Parameter::text));
            }
        }
        return margins;
    }

    private void refuseStaticKeys(Tracer tracer) {
        refuse("what is scored is set under dynamic.fits", "tasks");
        refuse("no method is fitted in a dynamic trial", "fitting");
        refuse("its dose is an injection, set by scan.activity_mbq", "scan", "true_counts");
        refuse("dynamic.frames_s sets the times", "scan", "duration_s");
        refuse("dynamic.start_min sets the start", "scan", "uptake_min");
        refuse("each activity_mbq is scanned anew", "scan", "thinned");
        refuse("it has no twins", "scan", "twin_realizations");
        refuse("a static image does not hold a patient's kinetics", "population", "cases");
        refuse("a static image does not hold a patient's kinetics", "population", "phantom", "cases");
        refuse("it reports no effective dose", "compare", "ct_dose_msv");
        refuse("it ranks against the truth", "compare", "rank_without_truth");
        if (tracer.lesions().containsKey("k1")) {
            refuse("dynamic.lesions.k1 sets the lesions' uptake", "population", "lesions", "suv");
            refuse("dynamic.lesions.k1 sets the lesions' uptake", "population", "lesions", "contrast");
        }
    }

    private void refuse(String why, String... path) {
        find(path).ifPresent(value -> {
            throw value.error("does not go with this dynamic trial, since " + why + ". Remove it.");
        });
    }

    private Optional<YamlValue> find(String... path) {
        Optional<YamlValue> value = Optional.of(document);
        for (String key : path) {
            value = value.filter(YamlValue::isBlock)
                    .map(block -> block.entries().get(key));
        }
        return value;
    }

    /** The plain study whose one scan lasts as long as all the frames. */
    private YamlValue plain(Isotope isotope, double startMin, double totalS) {
        YamlValue scan = find("scan")
                .orElse(place.withEntries(Map.of()))
                .with(
                        "activity_mbq",
                        find("scan", "activity_mbq").orElse(place.withText(String.valueOf(isotope.usualMBq()))))
                .with("uptake_min", place.withText(String.valueOf(startMin)))
                .with("duration_s", place.withText(String.valueOf(totalS)));
        return document.with("dynamic", null)
                .with("scan", scan)
                .with(
                        "compare",
                        find("compare")
                                .map(compare -> compare.with("margins", null))
                                .orElse(null));
    }

    private void requireFit(Study study, int frames, int fits) {
        if (study.protocol().beds().isSeveral()) {
            refuse("one bed position must see every frame; a long scanner sees more of the body", "scan", "beds");
        }
        for (Recipe recipe : study.methods()) {
            if (!Stream.iterate(recipe, Objects::nonNull, Recipe::source)
                    .allMatch(step -> step.method() instanceof Osem || step.method() instanceof Method.FromImage)) {
                throw find("methods")
                        .orElse(place)
                        .error(recipe.name() + " does not go with a dynamic trial, which takes"
                                + " reconstructions, filters and your own steps. Remove it.");
            }
        }
        int arms = study.arms().size();
        if (arms * fits > MOST_ARMS) {
            throw place.error("methods times doses times fits is " + arms * fits + ", and may be at most " + MOST_ARMS
                    + ". Split the study.");
        }
        long images = (long) study.cohort().patients() * study.protocol().realizations() * arms * frames;
        if (images > MOST_IMAGES) {
            throw place.error("patients times realizations times doses times methods times frames is " + images
                    + " images, and may be at most " + MOST_IMAGES + ". Lower one of them.");
        }
    }

    private void requireRegions(DynamicStudy read, DynamicBody median) {
        if (!DynamicStudy.hasLesions(read.study()) && read.organs().isEmpty()) {
            throw place.error("has nothing to score. Add population.lesions, or name tissues under dynamic.organs.");
        }
        Grid grid = read.grid(median.patient().isocentre());
        for (Tissue tissue : read.read()) {
            if (median.interior(tissue, grid).sum() == 0) {
                throw tissue == Tissue.BLOOD
                        ? dynamic.get("fits")
                                .error("takes an input from the images, but no blood pool fills any of their"
                                        + " voxels. Use 'input: true', or a body with blood in the field.")
                        : dynamic.get("organs")
                                .error("the " + tissue.text() + " fills no voxel in the middle of the scanner's"
                                        + " field. Remove it, or move the field to it with population.lesions.organ.");
            }
        }
    }

    private void requireScorable(DynamicStudy read, KineticFit fit) {
        YamlValue written = dynamic.get("fits").entries().getOrDefault(fit.name(), dynamic.get("fits"));
        Feng usual = read.usualInput();
        written.locate(() -> {
            if (fit.source() == KineticFit.Source.IMAGE && !read.frames().startAtInjection()) {
                throw new InputException("frames that start late miss the input's peak. Use 'input: population'.");
            }
            return fit.fitter(read.frames(), usual, usual, () -> usual.means(read.frames()));
        });
        boolean allTrap =
                (!DynamicStudy.hasLesions(read.study()) || read.tracer().traps(null))
                        && read.organs().stream().allMatch(read.tracer()::traps);
        if (allTrap && fit.parameters().contains(Parameter.VT)) {
            throw written.error("is scored on VT, which is infinite where the tracer is trapped. Give dynamic.lesions"
                    + " a k4 above 0 or a k3 of 0, or score other parameters.");
        }
    }
}
