package org.merit.stats.agreement;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.stats.Estimate;
import org.merit.stats.study.ReaderStudy;

/**
 * The kappas of a study. Readers are fixed, and standard errors come from the jackknife over patients.
 *
 * @param figures of each method: Fleiss's kappa, and each of Cohen's as the mean over the pairs for which it is defined
 * @param pairs two readers under one method, wherever they share a case
 * @param selves one reader under two methods, likewise
 */
public record Agreement(List<MethodKappa> figures, List<Difference> differences, List<Pair> pairs, List<Pair> selves) {
    /** The most pairs of readings, and the most of those times cases times categories. */
    private static final long MOST_PAIRS = 20_000;

    private static final double MOST_WORK = 1e9;

    /** How well a method's readers agree. */
    public record MethodKappa(String method, Kappa kind, Estimate estimate) {}

    /** The first method's figure minus the second's. */
    public record Difference(Kappa kind, String first, String second, Estimate estimate) {}

    /**
     * Two readings of the same cases.
     *
     * @param within the method of two readers, or the reader of two methods
     * @param alike in how many of the cases they gave the same category
     * @param closedGap whether a category that neither used was left out between two that they did
     */
    public record Pair(
            String within,
            String first,
            String second,
            int cases,
            int alike,
            boolean closedGap,
            Map<Kappa, Estimate> kappas) {
        public Estimate kappa(Kappa kind) {
            return kappas.getOrDefault(kind, Estimate.undefined("the categories have no order"));
        }
    }

    /** @throws InputException if no case was rated twice, or the study is too large */
    public static Agreement of(AgreementStudy study) {
        requireRoom(study);
        ReaderStudy reads = study.reads();
        Pairing pairing = new Pairing(study);
        List<Pair> pairs = new ArrayList<>();
        List<Map<Kappa, Jackknifed>> byMethod = new ArrayList<>();
        for (int m = 0; m < reads.methods().size(); m++) {
            int method = m;
            List<int[]> readers = IntStream.range(0, reads.readers().size())
                    .mapToObj(r -> study.categoriesOf(method, r))
                    .toList();
            Map<Kappa, Jackknifed> kappas =
                    pairing.compare(reads.methods().get(m), reads.readers(), readers, pairs::add);
            kappas.put(Kappa.FLEISS, pairing.fleiss(readers));
            byMethod.add(kappas);
        }
        List<Pair> selves = new ArrayList<>();
        for (int r = 0; r < reads.readers().size(); r++) {
            int reader = r;
            List<int[]> methods = IntStream.range(0, reads.methods().size())
                    .mapToObj(m -> study.categoriesOf(m, reader))
                    .toList();
            pairing.compare(reads.readers().get(r), reads.methods(), methods, selves::add);
        }
        if (pairs.isEmpty() && selves.isEmpty()) {
            throw new InputException(
                    "no case was rated by two readers under one method, nor by one reader under two. Check that a case has the same id in all its rows.");
        }
        return pairs.isEmpty()
                ? new Agreement(List.of(), List.of(), pairs, selves)
                : gather(reads.methods(), byMethod, pairs, selves);
    }

    private static Agreement gather(
            List<String> methods, List<Map<Kappa, Jackknifed>> byMethod, List<Pair> pairs, List<Pair> selves) {
        List<MethodKappa> figures = new ArrayList<>();
        List<Difference> differences = new ArrayList<>();
        for (Kappa kind : byMethod.get(0).keySet()) {
            List<Jackknifed> kappas = byMethod.stream()
                    .map(all -> Objects.requireNonNull(all.get(kind)))
                    .toList();
            for (int a = 0; a < methods.size(); a++) {
                figures.add(new MethodKappa(methods.get(a), kind, kappas.get(a).estimate()));
                for (int b = a + 1; b < methods.size(); b++) {
                    differences.add(new Difference(
                            kind, methods.get(a), methods.get(b), kappas.get(a).minus(kappas.get(b))));
                }
            }
        }
        return new Agreement(figures, differences, pairs, selves);
    }

    private static void requireRoom(AgreementStudy study) {
        long methods = study.reads().methods().size();
        long readers = study.reads().readers().size();
        long pairs = methods * readers * (methods + readers - 2) / 2;
        int cases = study.reads().cases().size();
        if (pairs > MOST_PAIRS || (double) pairs * cases * study.categories().size() > MOST_WORK) {
            throw new InputException("the study has " + pairs + " pairs of readings, " + cases + " cases and "
                    + study.categories().size() + " categories. The limits are " + MOST_PAIRS + " pairs, and "
                    + Numbers.count(MOST_WORK)
                    + " for the product of all three. Analyze fewer readers or methods at a time.");
        }
    }
}
