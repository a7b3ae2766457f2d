package org.merit.reader.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Seed;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.reader.design.Plan;

/**
 * A study file whose every key has been checked. What is null or empty was left to the tables and the images.
 *
 * @param root for the place of a fault that the tables show
 * @param training how many patients to train on
 */
record StudyFile(
        YamlBlock root,
        String name,
        Path cases,
        @Nullable Path lesions,
        List<YamlValue> methods,
        int training,
        TaskKeys task,
        ViewKeys view,
        Plan plan) {
    static final double WASHOUT_DAYS = 14;
    static final int BREAK_AFTER_MIN = 40;

    static StudyFile read(Path file, Reach reach) {
        YamlBlock root = Yaml.read(file)
                .block(
                        "name",
                        "title",
                        "paradigm",
                        "instructions",
                        "question",
                        "cases",
                        "lesions",
                        "trial",
                        "methods",
                        "training",
                        "alternatives",
                        "scale",
                        "box",
                        "comments",
                        "acceptance_radius_mm",
                        "measurement",
                        "view",
                        "design");
        TaskKeys task = TaskKeys.read(root);
        ViewKeys view = ViewKeys.read(root.get("view"), task.kind());
        Plan plan = Settings.plan(root.get("design"), new Plan(1, 1, WASHOUT_DAYS, BREAK_AFTER_MIN));
        String name = TaskKeys.line(root.get("name"))
                .orElse(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.ya?ml$", ""));
        int training = root.get("training").integer(0, CaseTable.MOST_ROWS, 0);
        root.notBoth("trial", "cases");
        root.notBoth("trial", "lesions");
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        Path cases;
        Path lesions;
        if (root.has("trial")) {
            Path images = trialImages(root.get("trial"), folder, reach);
            cases = images.resolve("cases.csv");
            lesions = Files.exists(images.resolve("lesions.csv")) ? images.resolve("lesions.csv") : null;
        } else {
            cases = path(root.get("cases"), folder, reach);
            lesions = root.has("lesions") ? path(root.get("lesions"), folder, reach) : null;
        }
        if (lesions == null && task.kind().marked()) {
            throw root.get("lesions")
                    .error("is missing. Readers mark lesions, so name a table with case, x_mm, y_mm and z_mm.");
        }
        return new StudyFile(root, name, cases, lesions, root.get("methods").items(), training, task, view, plan);
    }

    boolean isTrial() {
        return root.has("trial");
    }

    Seed seed() {
        return new Seed(plan.seed()).derive("source");
    }

    private static Path trialImages(YamlValue value, Path folder, Reach reach) {
        Path out = path(value, folder, reach);
        return Stream.of(out.resolve("images"), out)
                .filter(place -> Files.isRegularFile(place.resolve("cases.csv")))
                .findFirst()
                .orElseThrow(() -> value.error("'" + value.text()
                        + "' has no images/cases.csv. Run the trial with --save-images, and name its --out folder."));
    }

    private static Path path(YamlValue value, Path folder, Reach reach) {
        Path path = value.withText(value.text().replace('\\', '/')).path(folder);
        return value.locate(() -> reach.check(path));
    }
}
