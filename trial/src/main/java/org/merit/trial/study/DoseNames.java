package org.merit.trial.study;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.io.yaml.YamlValue;
import org.merit.trial.method.Recipe;

/** Doses as a study file names them: "5M", "5M thinned", "5M scanned", "thinned", "45 MBq" or "45 MBq for 120 s". */
final class DoseNames {
    private static final Pattern NAME = Pattern.compile(
            "(?:(?<count>\\d[\\d.e+]*[kmg]?)|(?<mbq>\\d+(?:\\.\\d+)?)mbq(?:for(?<s>\\d+(?:\\.\\d+)?)s)?)?(?<kind>thinned|scanned)?");

    private DoseNames() {}

    /** The one dose of this name. Of a scanned and a thinned one, a bare count means the scanned. */
    static DoseLevel one(YamlValue name, List<DoseLevel> doses) {
        List<DoseLevel> named = all(name, doses);
        List<DoseLevel> scanned =
                named.stream().filter(dose -> !dose.isThinned()).toList();
        if ((scanned.isEmpty() ? named : scanned).size() > 1) {
            throw name.error("stands for several doses. Give one of: " + labels(named) + ".");
        }
        return (scanned.isEmpty() ? named : scanned).get(0);
    }

    /** Every dose that the name fits, and at least one. */
    static List<DoseLevel> all(YamlValue name, List<DoseLevel> doses) {
        Matcher parts = NAME.matcher(name.text().toLowerCase(Locale.ROOT).replace(" ", ""));
        List<DoseLevel> named = !name.text().isBlank() && parts.matches()
                ? name.locate(
                        () -> doses.stream().filter(dose -> fits(parts, dose)).toList())
                : List.of();
        if (named.isEmpty()) {
            throw name.error("'" + name.text() + "' is not among the doses here: " + labels(doses) + ".");
        }
        return named;
    }

    /** The doses of each method: those of its source, or all, narrowed by its own {@code doses}. */
    static Map<String, List<DoseLevel>> limits(
            Map<String, YamlValue> written, List<Recipe> methods, List<DoseLevel> doses) {
        Map<String, List<DoseLevel>> limits = new HashMap<>();
        methods.forEach(method -> limits.put(method.name(), of(method, written, doses)));
        return limits;
    }

    private static List<DoseLevel> of(Recipe method, Map<String, YamlValue> written, List<DoseLevel> doses) {
        Recipe source = method.source();
        if (source != null && source.name().equals(method.name())) {
            return of(source, written, doses);
        }
        List<DoseLevel> offered = source == null ? doses : of(source, written, doses);
        YamlValue block = written.get(method.name());
        YamlValue own = block == null ? null : block.entries().get("doses");
        if (own == null || !own.isPresent()) {
            return offered;
        }
        Set<DoseLevel> named = new HashSet<>();
        own.items().forEach(item -> named.addAll(all(item, offered)));
        return offered.stream().filter(named::contains).toList();
    }

    private static boolean fits(Matcher name, DoseLevel dose) {
        Map<String, Double> settings = dose.settings();
        return (name.group("kind") == null || name.group("kind").equals("thinned") == dose.isThinned())
                && agrees(name.group("count"), settings.getOrDefault("net_trues", settings.get("true_counts")))
                && agrees(name.group("mbq"), settings.get("activity_mbq"))
                && agrees(name.group("s"), settings.get("duration_s"));
    }

    private static boolean agrees(@Nullable String given, @Nullable Double value) {
        return given == null || (value != null && Numbers.parseCount(given) == value);
    }

    static String labels(List<DoseLevel> doses) {
        return doses.stream().map(DoseLevel::label).collect(Collectors.joining(", "));
    }
}
