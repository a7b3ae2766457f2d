package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.concordance.BlandAltman;
import org.merit.stats.concordance.Concordance;
import org.merit.stats.concordance.Deming;
import org.merit.stats.concordance.Line;
import org.merit.stats.concordance.Pairs;
import org.merit.stats.concordance.PassingBablok;
import org.merit.stats.concordance.Wilcoxon;

/** Every figure of a table of two methods, by name. */
final class Tables {
    private Tables() {}

    static List<Repeats> repeats(List<Replicates> lesions) {
        return lesions.stream().map(Replicates::repeats).toList();
    }

    static Map<String, Estimate> figures(List<Replicates> x, List<Replicates> y) {
        Map<String, Estimate> all = new TreeMap<>();
        for (Icc form : Icc.values()) {
            all.put("icc " + form.text(), form.estimate(x));
        }
        Linearity line = Linearity.of(repeats(x));
        all.put("slope", line.slope());
        all.put("intercept", line.intercept());
        all.put("quadratic", line.quadratic());
        all.put("log wcv", LogPrecision.of(x).wcv());
        all.put("squared bias", ErrorParts.of(repeats(x)).meanSquaredBias());
        all.put("rdc", Reproducibility.of(List.of(repeats(x), repeats(y))).rdc());
        all.put("equivalence", IndividualEquivalence.of(repeats(y), repeats(x)).index());
        Pairs pairs = Pairs.of(Patients.of(repeats(x)), firsts(x), firsts(y));
        all.put("upper limit", BlandAltman.of(pairs).upperLimit());
        all.put("ccc", Concordance.of(pairs));
        all.put("shift", Wilcoxon.of(pairs).shift());
        Line deming = Deming.of(pairs, 1);
        all.put("deming slope", deming.slope());
        all.put("deming intercept", deming.intercept());
        Line robust = PassingBablok.of(pairs);
        all.put("passing-bablok slope", robust.slope());
        all.put("passing-bablok intercept", robust.intercept());
        return all;
    }

    private static double[] firsts(List<Replicates> lesions) {
        return lesions.stream().mapToDouble(lesion -> lesion.value(0)).toArray();
    }

    /** Rows of the true value and then the measurements, one lesion a patient. */
    static List<Replicates> of(double[]... rows) {
        return IntStream.range(0, rows.length)
                .mapToObj(i -> new Replicates("p" + i, "1", rows[i][0], Arrays.copyOfRange(rows[i], 1, rows[i].length)))
                .toList();
    }
}
