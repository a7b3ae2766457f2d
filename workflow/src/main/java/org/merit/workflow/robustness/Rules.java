package org.merit.workflow.robustness;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.measure.robustness.Cylinder;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Icc;
import org.merit.stats.accuracy.Replicates;
import org.merit.stats.robustness.Jackknife;
import org.merit.stats.robustness.Reliability;
import org.merit.stats.robustness.Variation;
import org.merit.stats.robustness.VolumeTrend;

/** Each protocol's figure, and its verdict on a feature. */
final class Rules {
    static final double JUDGED_ABOVE_ML = 30;

    private static final int[] JUDGED = IntStream.range(0, Cylinder.VOLUMES_ML.size())
            .filter(sphere -> Cylinder.VOLUMES_ML.get(sphere) > JUDGED_ABOVE_ML)
            .toArray();
    private static final double MOST_UNDEFINED = 0.2;

    private final Sample sample;
    private final double limit;
    private final String feature;
    private final List<Replicates> data;

    Rules(Sample sample, int feature, Limits limits) {
        this.sample = sample;
        this.limit = limits.of(sample.protocol());
        this.feature = sample.features().get(feature);
        this.data = sample.feature(feature);
    }

    Finding finding() {
        return switch (sample.protocol()) {
            case VOLUME -> volume();
            case REPEATABILITY -> repeatability();
            case RETEST, SCANNERS, PERTURBATION -> reliability();
        };
    }

    /** The deciding figure without some scans or patients, for a feature that has one with all. */
    double without(Set<String> units) {
        List<Replicates> rest =
                data.stream().filter(one -> !units.contains(one.patient())).toList();
        return switch (sample.protocol()) {
            case VOLUME -> rest.isEmpty() ? Double.NaN : Math.abs(trend(rest).slope());
            case REPEATABILITY ->
                rest.size() < 2 ? Double.NaN : variation(rest, false).cv().value();
            case RETEST, SCANNERS, PERTURBATION ->
                icc(Reliability.measured(rest, sample.needed())).value();
        };
    }

    /** The mean over scans in each sphere. */
    static double[] profile(List<Replicates> scans) {
        return IntStream.range(0, Cylinder.VOLUMES_ML.size())
                .mapToDouble(sphere -> scans.stream()
                        .mapToDouble(scan -> scan.value(sphere))
                        .average()
                        .orElseThrow())
                .toArray();
    }

    private VolumeTrend trend(List<Replicates> scans) {
        double[] profile = profile(scans);
        return VolumeTrend.of(
                Arrays.stream(JUDGED).mapToDouble(Cylinder.VOLUMES_ML::get).toArray(),
                Arrays.stream(JUDGED).mapToDouble(sphere -> profile[sphere]).toArray(),
                Tags.isSigned(feature));
    }

    private Finding volume() {
        if (Tags.isOutline(feature)) {
            String reason = "not tested, as it describes only the outline, and Merit drew the spheres";
            return new Finding(feature, Finding.Outcome.EXEMPT, reason, Estimate.undefined(reason), Map.of());
        }
        if (Tags.isSize(feature)) {
            String reason = "it follows the region's size by definition";
            return new Finding(feature, Finding.Outcome.FAILED, reason, Estimate.undefined(reason), Map.of());
        }
        double[] profile = profile(data);
        if (Arrays.stream(JUDGED).anyMatch(sphere -> Double.isNaN(profile[sphere]))) {
            return Finding.unjudged(feature, "it is undefined in a sphere above 30 ml");
        }
        VolumeTrend trend = trend(data);
        if (trend.nearZero()) {
            return Finding.unjudged(feature, "its mean is near zero, so a relative change means nothing");
        }
        Estimate slope = Jackknife.of(Jackknife.groups(sample.units()), units -> {
                    List<Replicates> rest = data.stream()
                            .filter(scan -> !units.contains(scan.patient()))
                            .toList();
                    return rest.isEmpty() ? Double.NaN : trend(rest).slope();
                })
                .estimate();
        double size = Math.abs(slope.value());
        Estimate deciding = new Estimate(
                size,
                slope.se(),
                Math.max(0, size - slope.halfWidth()),
                size + slope.halfWidth(),
                slope.patients(),
                slope.note());
        boolean passed = size < limit && trend.scatter() < limit;
        String reason =
                (size >= limit && Tags.isCount(feature) ? "it is not normalised by the region's size, and " : "it ")
                        + (slope.value() < 0 ? "falls " : "rises ") + percent(size)
                        + " of its mean per tenfold volume above 30 ml, with scatter "
                        + percent(trend.scatter()) + (passed ? "" : "; both must be under " + percent(limit));
        return new Finding(
                feature,
                outcome(passed),
                reason,
                deciding,
                new TreeMap<>(Map.of(
                        "volume_slope", slope, "volume_scatter", Estimate.alone(trend.scatter(), data.size(), ""))));
    }

    private static Variation variation(List<Replicates> scans, boolean signed) {
        return Variation.of(scans.stream().map(Replicates::values).toArray(double[][]::new), signed);
    }

    private Finding repeatability() {
        if (data.stream().anyMatch(scan -> scan.repeats().count() < sample.occasions())) {
            return Finding.unjudged(feature, "it is undefined in some scans");
        }
        Variation variation = variation(data, Tags.isSigned(feature));
        if (variation.nearZero()) {
            return Finding.unjudged(feature, "its mean is near zero, so a CV means nothing");
        }
        Estimate cv = variation.cv();
        boolean passed = cv.value() < limit;
        String interval = Double.isFinite(cv.upper())
                ? percent(cv.lower()) + " to " + percent(cv.upper())
                : "from " + percent(cv.lower()) + " up";
        String reason = cv.value() == 0
                ? "the same in every scan"
                : "CV " + percent(cv.value()) + " (95% CI " + interval + ")"
                        + (passed ? "" : " is not under " + percent(limit));
        return new Finding(feature, outcome(passed), reason, cv, Map.of());
    }

    private Estimate icc(List<Replicates> regions) {
        return (sample.protocol() == Protocol.SCANNERS ? Icc.AGREEMENT : Icc.ONE_WAY).estimate(regions);
    }

    private Finding reliability() {
        List<Replicates> regions = Reliability.measured(data, sample.needed());
        int lost = data.size() - regions.size();
        if (lost > MOST_UNDEFINED * data.size()) {
            return Finding.unjudged(feature, "it is undefined in " + lost + " of " + data.size() + " regions");
        }
        Estimate icc = icc(regions);
        if (!icc.isDefined()) {
            return Finding.unjudged(feature, "it does not differ between regions, so it has no ICC");
        }
        Map<String, Estimate> others = new TreeMap<>();
        others.put(sample.protocol().text() + "_wcv", Reliability.wcv(regions));
        if (sample.protocol() != Protocol.PERTURBATION) {
            others.put(sample.protocol().text() + "_ccc", Reliability.concordance(regions));
        }
        boolean passed = icc.value() >= limit;
        String interval = icc.hasInterval()
                ? " (95% CI " + Numbers.decimals(icc.lower(), 2) + " to " + Numbers.decimals(icc.upper(), 2) + ")"
                : "";
        return new Finding(
                feature,
                outcome(passed),
                "ICC " + Numbers.decimals(icc.value(), 3) + interval
                        + (passed ? "" : " is under " + Numbers.plain(limit)),
                icc,
                others);
    }

    private static Finding.Outcome outcome(boolean passed) {
        return passed ? Finding.Outcome.PASSED : Finding.Outcome.FAILED;
    }

    static String percent(double fraction) {
        return Numbers.decimals(100 * fraction, 1).replaceFirst("\\.0$", "") + "%";
    }
}
