package org.merit.workflow.comparison;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.stats.study.Ids;

/** The shared parts of a report, for an analysis that words its own answer where there is nothing to compare. */
public final class SharedParts {
    private SharedParts() {}

    /**
     * As {@link ComparisonReport#addTo} with several methods; with one, only its two tables. It warns of missing intervals.
     *
     * @param alone how far forward a lone method's figures are put
     */
    public static void addTo(Result.Builder result, List<Comparison> comparisons, NamedTable.Shown alone) {
        if (comparisons.get(0).figures().size() > 1) {
            ComparisonReport.addTo(result, comparisons);
        } else {
            result.table(
                    "figures", "Figures of merit", "With 95% intervals.", ComparisonReport.figures(comparisons), alone);
            result.table(
                    "differences", "Differences", "", ComparisonReport.differences(comparisons), NamedTable.Shown.DATA);
        }
        warnOfMissingIntervals(result, comparisons);
    }

    /** One warning for each reason why figures or differences have no interval. */
    public static void warnOfMissingIntervals(Result.Builder result, List<Comparison> comparisons) {
        Map<String, Set<String>> lacking = new LinkedHashMap<>();
        for (Comparison one : comparisons) {
            one.figures()
                    .forEach(figure -> lacking.computeIfAbsent(figure.interval().note(), why -> new LinkedHashSet<>())
                            .add("the " + one.title() + (one.figures().size() > 1 ? " of " + figure.method() : "")));
            one.contrasts()
                    .forEach(pair -> lacking.computeIfAbsent(pair.interval().note(), why -> new LinkedHashSet<>())
                            .add(pair.label()));
        }
        lacking.remove("");
        lacking.forEach((why, names) ->
                result.warning("There is no interval for " + Prose.some(List.copyOf(names)) + ": " + why + "."));
    }

    /** Warns of names that count as different, but look like one name typed in two ways. */
    public static void warnOfLookAlikes(Result.Builder result, String what, List<String> names) {
        Map<String, String> seen = new LinkedHashMap<>();
        for (String name : names) {
            String key = Normalizer.normalize(name, Normalizer.Form.NFKC)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("\\s|\\.$", "");
            String other = seen.putIfAbsent(key, name);
            if (other != null) {
                result.warning(Ids.quote(other) + " and " + Ids.quote(name) + " count as two " + what
                        + ". If they are one, spell them alike.");
            }
        }
    }

    /** A sentence, after a space, on how the margin was tested; empty without one. */
    public static String margin(ReferenceChoice choice) {
        Double margin = choice.margin();
        return margin == null
                ? ""
                : " Non-inferiority to " + choice.reference()
                        + " required the 95% interval of the difference to exclude a loss of " + Numbers.plain(margin)
                        + (choice.equivalence() ? ", and equivalence also a gain of that size." : ".");
    }
}
