package org.merit.trial.study;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.engine.Physics;
import org.merit.pet.estimation.SphereSearch;
import org.merit.trial.method.Estimator;
import org.merit.trial.method.Estimator.Kind;
import org.merit.trial.method.Estimator.Model;
import org.merit.trial.method.Recipe;
import org.merit.workflow.real.DigitalTwin;

/** Reads a method's {@code estimate}, and refuses the studies that an estimator cannot take part in. */
final class EstimatorReader {
    private static final int DEFAULT_PRIOR_PATIENTS = 20;
    private static final int FEWEST_PRIOR_PATIENTS = 5;
    private static final int MOST_PRIOR_PATIENTS = 1000;
    private static final List<String> SEARCH_KEYS = List.of("min_diameter_mm", "max_diameter_mm", "search_mm");

    private EstimatorReader() {}

    /** An estimator's name, or a block. */
    static Estimator read(YamlValue value, Protocol protocol) {
        YamlBlock block = (value.isText() ? value.withEntries(Map.of("estimator", value)) : value)
                .block("estimator", "model", "prior_patients", "min_diameter_mm", "max_diameter_mm", "search_mm");
        Kind kind = choice(value.isText() ? value : block.get("estimator"), Kind.values(), Kind::text);
        Model model = choice(block.get("model"), Model.values(), Model::text);
        int priorPatients =
                block.get("prior_patients").integer(FEWEST_PRIOR_PATIENTS, MOST_PRIOR_PATIENTS, DEFAULT_PRIOR_PATIENTS);
        double least = block.get("min_diameter_mm").number(1, 100, SphereSearch.DEFAULT.minDiameterMm());
        double most = block.get("max_diameter_mm").number(2, 200, SphereSearch.DEFAULT.maxDiameterMm());
        double reach = block.get("search_mm").number(2, 30, SphereSearch.DEFAULT.searchMm());
        only(block, "prior_patients", kind.hasPrior(), "wiener, map or posterior-mean");
        only(block, "model", kind != Kind.SCANNING_LINEAR, "the estimators of regional uptake");
        SEARCH_KEYS.forEach(key -> only(block, key, kind == Kind.SCANNING_LINEAR, "scanning-linear"));
        if (protocol.beds().isSeveral()) {
            throw value.error("takes one bed position. Remove scan.beds, or this method.");
        }
        if (model == Model.SIMULATOR && !protocol.setup().physics().equals(Physics.DEFAULT)) {
            throw block.get("model")
                    .error(
                            "only the analytic engine, with a patient who keeps still, has a model to lend. Remove this.");
        }
        return new Estimator(kind, model, priorPatients, block.locate(() -> new SphereSearch(least, most, reach)));
    }

    /** The first is the default. */
    private static <T> T choice(YamlValue value, T[] all, Function<T, String> text) {
        List<String> names = Stream.of(all).map(text).toList();
        return all[value.isPresent() ? names.indexOf(value.choice(names)) : 0];
    }

    private static void only(YamlBlock block, String key, boolean fits, String owners) {
        if (block.has(key) && !fits) {
            throw block.get(key).error("goes with " + owners + ". Remove it.");
        }
    }

    /** Refuses estimators beside a task that needs images, and both them and the task regions without true regions. */
    static void check(List<Recipe> methods, Tasks tasks, Cohort cohort) {
        boolean real = cohort.real() != null || cohort.population() instanceof DigitalTwin;
        String noRegions = " does not go with real patients, whose true regions are not known. Remove it.";
        if (tasks.regions() != null && real) {
            throw new InputException("tasks.regions" + noRegions);
        }
        for (Recipe recipe : methods) {
            if (!recipe.makesImage() && real) {
                throw new InputException("methods." + recipe.name() + ".estimate" + noRegions);
            }
            if (!recipe.makesImage() && (tasks.detects() || tasks.radiomics() != null)) {
                String task = tasks.detects() ? tasks.detections().get(0).name() : RadiomicsTask.NAME;
                throw new InputException("methods." + recipe.name() + " makes no image, and the task " + task
                        + " needs one. Split the study in two: with the same seed, both get the same scans.");
            }
        }
    }
}
