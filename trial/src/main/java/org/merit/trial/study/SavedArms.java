package org.merit.trial.study;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.trial.method.Recipe;

/** Reads a study's {@code saved_images} block, which narrows the arms whose images are saved for readers. */
final class SavedArms {
    private SavedArms() {}

    /** The arms that are left out. */
    static List<Arm> leftOut(
            YamlValue value, List<Recipe> methods, Map<String, List<DoseLevel>> methodDoses, List<DoseLevel> doses) {
        YamlBlock block = value.block("methods", "doses");
        List<String> names = methods.stream().map(Recipe::name).toList();
        List<String> chosen = Lists.distinct(block.get("methods"), item -> item.choice(names), names);
        List<DoseLevel> levels = block.has("doses")
                ? block.get("doses").items().stream()
                        .flatMap(item -> DoseNames.all(item, doses).stream())
                        .toList()
                : doses;
        List<Arm> arms = names.stream()
                .flatMap(name ->
                        Objects.requireNonNull(methodDoses.get(name)).stream().map(dose -> new Arm(name, dose)))
                .toList();
        List<Arm> leftOut = arms.stream()
                .filter(arm -> !chosen.contains(arm.method()) || !levels.contains(arm.dose()))
                .toList();
        if (leftOut.size() == arms.size()) {
            throw block.error("none of these methods runs at these doses. Name others.");
        }
        return leftOut;
    }
}
