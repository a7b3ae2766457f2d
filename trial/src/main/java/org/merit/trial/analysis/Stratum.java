package org.merit.trial.analysis;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Numbers;

/** The lesions whose true diameter is at least {@code fromMm} and below {@code toMm}. */
public record Stratum(double fromMm, double toMm) {
    public static final Stratum ALL = new Stratum(0, Double.POSITIVE_INFINITY);

    /** The bands below, between and above rising edges. */
    public static List<Stratum> bands(List<Double> edgesMm) {
        return IntStream.rangeClosed(0, edgesMm.size())
                .mapToObj(i -> new Stratum(
                        i == 0 ? ALL.fromMm : edgesMm.get(i - 1), i == edgesMm.size() ? ALL.toMm : edgesMm.get(i)))
                .toList();
    }

    public boolean holds(double diameterMm) {
        return diameterMm >= fromMm && diameterMm < toMm;
    }

    /** Such as "all", "under 10 mm", "10 to 15 mm" or "25 mm and over". */
    public String name() {
        if (toMm == ALL.toMm) {
            return fromMm == 0 ? "all" : Numbers.plain(fromMm) + " mm and over";
        }
        return (fromMm == 0 ? "under " : Numbers.plain(fromMm) + " to ") + Numbers.plain(toMm) + " mm";
    }
}
