package org.merit.trial.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Voxels;
import org.merit.trial.cache.Key;
import org.merit.workflow.real.DigitalTwin;

/**
 * A study with the block {@code digital_twin}: one patient, scanned many times.
 *
 * @param relative whether protocols are ranked by errors as shares of the true values, and not in the measure's unit
 */
public record TwinStudy(Study study, boolean relative) {
    private static final String BLOCK = "digital_twin";
    private static final int DEFAULT_REALIZATIONS = 30;

    /** With fewer, resampling says little about the chance of a choice. */
    private static final int LEAST_REALIZATIONS = 5;

    private static final String RELATIVE = "normalised_rmse";
    private static final String ABSOLUTE = "rmse";

    public static TwinStudy read(YamlValue document, TrialRequest request) {
        request.requireNoSavedImages(StudyKind.DIGITAL_TWIN.words());
        if (request.patients() != null) {
            throw new InputException("--patients does not go with digital_twin, which is one patient. Remove it, and"
                    + " set scan.realizations.");
        }
        YamlBlock block = Variant.get(document, BLOCK)
                .block(
                        "image",
                        "ct",
                        "mask",
                        "labels",
                        "series",
                        "ct_series",
                        "units",
                        "weight_kg",
                        "dose_mbq",
                        "injected_at",
                        "fwhm_mm",
                        "bed_z_mm",
                        "voxel_mm",
                        "rank_by");
        refuseWhatDoesNotApply(document);
        boolean relative = !block.has("rank_by")
                || block.get("rank_by").choice(List.of(RELATIVE, ABSOLUTE)).equals(RELATIVE);
        DigitalTwin.Source source = source(block, request.folder());
        YamlValue plain = Variant.changed(
                document.with(BLOCK, null),
                List.of("scan", "realizations"),
                given -> given.withText(String.valueOf(given.integer(LEAST_REALIZATIONS, 1000, DEFAULT_REALIZATIONS))));
        Variant.Opener opener = (protocol, fileRead, warnings) -> {
            block.locate(() -> {
                protocol.setup().requireFitForReal(false);
                return protocol;
            });
            DigitalTwin twin = block.locate(() -> DigitalTwin.read(source, protocol.scanner(), Workers.all()));
            twin.fingerprints().forEach((key, hash) -> fileRead.accept(new Result.Input(BLOCK + "." + key, hash)));
            twin.warnings().forEach(text -> warnings.accept(text.replaceFirst("^its ", "The patient's ")));
            return cohort(twin, relative);
        };
        Study study = StudyFile.read(
                plain, request.file(), null, request.seed(), new Variant(List.of(), UnaryOperator.identity(), opener));
        if (study.fits()) {
            throw Variant.get(document, "methods")
                    .error("cannot fit iqt with digital_twin, since it would learn from the patient it is tested on."
                            + " Fit it in another trial, and give that model.");
        }
        return new TwinStudy(study, relative);
    }

    public DigitalTwin twin() {
        return (DigitalTwin) study.cohort().population();
    }

    private static void refuseWhatDoesNotApply(YamlValue document) {
        YamlValue scan = Variant.get(document, "scan");
        refuse(Variant.get(document, "population"), "the patient's images are the phantom");
        refuse(Variant.get(document, "compare"), "every protocol is compared with the best");
        refuse(Variant.get(document, "saved_images"), "no images are saved");
        refuse(Variant.get(scan, "thinned"), "realisations that are thinned from one scan may share counts");
        refuse(Variant.get(scan, "twin_realizations"), "that key is for the lesion-absent copies in detection tasks");
        refuse(Variant.get(scan, "beds"), "one bed position is scanned, which bed_z_mm places");
        Variant.get(document, "tasks").entries().forEach((name, task) -> {
            if (!name.equals("quantify")) {
                refuse(task, "its one task is quantify");
            }
        });
        refuse(
                Variant.get(Variant.get(Variant.get(document, "tasks"), "quantify"), "size_bands_mm"),
                "each lesion has its own figures");
    }

    private static void refuse(YamlValue value, String reason) {
        if (value.isPresent()) {
            throw value.error("does not go with digital_twin: " + reason + ". Remove it.");
        }
    }

    private static DigitalTwin.Source source(YamlBlock block, Path folder) {
        String units = text(block, "units");
        ImageOptions options = new ImageOptions(
                text(block, "series"),
                null,
                units == null ? null : block.get("units").locate(() -> ImageOptions.parseUnit(units)),
                null,
                number(block, "weight_kg", 0.01, 500),
                null,
                null,
                number(block, "dose_mbq", 0.01, 100_000),
                text(block, "injected_at"));
        Double fwhmMm = number(block, "fwhm_mm", 0, 50);
        Double bedZMm = number(block, "bed_z_mm", -10_000, 10_000);
        double voxelMm = block.get("voxel_mm").number(1, 8, Voxels.DEFAULT_MM);
        return new DigitalTwin.Source(
                block.get("image").path(folder),
                options,
                block.get("ct").path(folder),
                text(block, "ct_series"),
                block.get("mask").path(folder),
                block.get("labels").items().stream().map(YamlValue::text).toList(),
                bedZMm,
                fwhmMm,
                voxelMm);
    }

    private static @Nullable String text(YamlBlock block, String key) {
        return block.has(key) ? block.get(key).text() : null;
    }

    private static @Nullable Double number(YamlBlock block, String key, double least, double most) {
        return block.has(key) ? block.get(key).number(least, most) : null;
    }

    /** Paths often hold a patient's name, so the settings have none. */
    private static Cohort cohort(DigitalTwin twin, boolean relative) {
        Patient body = twin.body();
        Map<String, @Nullable Object> settings =
                new TreeMap<>(twin.source().options().settings());
        settings.put("labels", twin.labels().stream().distinct().toList());
        settings.put("weight_kg", body.weightKg());
        settings.put("bed_z_mm", body.isocentre().z());
        settings.put("voxel_mm", twin.source().voxelMm());
        Key key = Key.ROOT
                .with(BLOCK, twin.fingerprints())
                .with("settings", settings)
                .with("ct_series", twin.source().ctSeries())
                .with("lesions", body.lesions().stream().map(Lesion::centre).toList());
        settings.put("rank_by", relative ? RELATIVE : ABSOLUTE);
        return new Cohort(twin, 1, 0, "patient, from PET and CT images", true, settings, key, null);
    }
}
