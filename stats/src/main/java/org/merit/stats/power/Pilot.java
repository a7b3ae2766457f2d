package org.merit.stats.power;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.Components;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.ReaderStudy;

/**
 * What a pilot of any design says about a fully crossed study. Its cases are patients, where a patient gives several.
 *
 * @param observed the readers' mean result: NaN where there are more than two methods
 * @param notes what had to be assumed
 */
public record Pilot(ReaderVariances variances, int readers, int patients, double observed, List<String> notes) {
    /** Takes pilots apart, for one figure of merit and one kind of planned analysis. */
    public record Analysis(FigureOfMerit figure, Covariance covariance, Generalize generalize, Workers workers) {
        /** For the first method minus the second. With more methods, their variances are pooled as in the analysis. */
        public Pilot between(ReaderStudy study, List<String> methods) {
            ReaderStudy paired = select(study, methods, "");
            if (paired.readers().size() < 2
                    && methods.stream()
                            .anyMatch(one ->
                                    select(study, List.of(one), "").readers().size()
                                            > paired.readers().size())) {
                return unpaired(study, methods);
            }
            MrmcResult result = analyze(paired, null);
            Components parts = Objects.requireNonNull(result.components());
            Overlap overlap = Overlap.of(paired);
            List<String> notes = new ArrayList<>();
            if (overlap.cov1() == 0) {
                notes.add(
                        "The pilot's methods share no cases, so the gain from reading the same cases under both is left out. Fewer cases may do.");
            }
            Moments seen =
                    new Moments(2 * parts.msTR(), 2 * (parts.var() - parts.cov1()), 2 * (parts.cov2() - parts.cov3()));
            double perCase = 2 * (parts.var() / overlap.var() - Overlap.perCase(parts.cov1(), overlap.cov1()));
            double shared =
                    2 * (Overlap.perCase(parts.cov2(), overlap.cov2()) - Overlap.perCase(parts.cov3(), overlap.cov3()));
            double observed =
                    methods.size() == 2 ? result.differences().get(0).interval().estimate() : Double.NaN;
            return pilot(paired, overlap, seen, perCase, shared, observed, notes);
        }

        /** For one method's figure against a fixed value. */
        public Pilot alone(ReaderStudy study, String method) {
            ReaderStudy own = select(study, List.of(method), "");
            MrmcResult result = analyze(own, null);
            Components parts = Objects.requireNonNull(result.components());
            return ofOneMethod(
                    own, parts, parts, 0, result.figures().get(0).interval().estimate());
        }

        /** For the readers of one of these methods minus an algorithm, which is a reader or a method with one reader. */
        public Pilot against(ReaderStudy study, List<String> methods, String algorithm) {
            List<MrmcResult.Difference> found = analyze(study, algorithm).differences().stream()
                    .filter(one -> one.againstAlgorithm() != null && methods.contains(one.first()))
                    .toList();
            if (found.size() != 1) {
                throw new InputException("The pilot gives " + found.size() + " comparisons of readers with '"
                        + algorithm + "', and a plan needs one. Name the readers' method with --methods.");
            }
            MrmcResult.Difference difference = found.get(0);
            Components differences = Objects.requireNonNull(difference.againstAlgorithm());
            ReaderStudy own = select(study, List.of(difference.first()), algorithm);
            Components parts = Objects.requireNonNull(analyze(own, null).components());
            // The algorithm's part of the variance comes from every case, however the readers divided them.
            double ofAlgorithm = (differences.var() - parts.var()) * patients(own);
            return ofOneMethod(
                    own, parts, differences, ofAlgorithm, difference.interval().estimate());
        }

        private Pilot ofOneMethod(
                ReaderStudy own, Components parts, Components results, double added, double observed) {
            Overlap overlap = Overlap.of(own);
            return pilot(
                    own,
                    overlap,
                    new Moments(results.msR(), results.var(), results.cov2()),
                    parts.var() / overlap.var() + added,
                    Overlap.perCase(parts.cov2(), overlap.cov2()) + added,
                    observed,
                    new ArrayList<>());
        }

        private Pilot unpaired(ReaderStudy study, List<String> methods) {
            if (methods.size() > 2) {
                throw new InputException(
                        "The pilot's methods do not all share readers, so they cannot be pooled. Name two with --methods.");
            }
            Pilot first = alone(study, methods.get(0));
            Pilot second = alone(study, methods.get(1));
            String note =
                    "The pilot's methods share fewer than two readers, so they are taken as independent. A smaller study may do.";
            return new Pilot(
                    first.variances.plus(second.variances),
                    Math.min(first.readers, second.readers),
                    Math.max(first.patients, second.patients),
                    first.observed - second.observed,
                    Stream.of(List.of(note), first.notes, second.notes)
                            .flatMap(List::stream)
                            .distinct()
                            .toList());
        }

        private Pilot pilot(
                ReaderStudy study,
                Overlap overlap,
                Moments seen,
                double perCase,
                double shared,
                double observed,
                List<String> notes) {
            int readers = study.readers().size();
            if (!Double.isFinite(perCase + shared)) {
                throw new InputException("The pilot gives no variance of the " + figure.title()
                        + ". Each reader needs two or more cases of each class that it uses.");
            }
            double common = readers == 1 ? 0 : Math.max(0, Math.min(perCase, shared));
            if (readers > 1 && overlap.cov2() == 0) {
                common = generalize == Generalize.READERS ? 0 : Math.max(0, perCase);
                notes.add(
                        "The pilot's readers share no cases, so it cannot show how alike they judge one. The worst is assumed, and fewer cases may do.");
            }
            if (Math.abs(overlap.var() * patients(study) - 1) > 1e-9) {
                notes.add(
                        "The pilot is not fully crossed. The plan is for a study in which every reader reads every case under each method.");
            }
            double between = readers == 1 ? 0 : Math.max(0, seen.scatter - seen.var + Math.max(0, seen.cov));
            return new Pilot(
                    new ReaderVariances(between, Math.max(0, perCase), common),
                    readers,
                    patients(study),
                    observed,
                    List.copyOf(notes));
        }

        private MrmcResult analyze(ReaderStudy study, @Nullable String algorithm) {
            if (study.readers().isEmpty()) {
                throw new InputException(
                        "No reader has a " + figure.title() + " under " + String.join(" and ", study.methods())
                                + ". Each needs cases of each class that the figure uses.");
            }
            return Mrmc.analyze(
                    study, figure, new MrmcOptions(Estimator.OR_PAIRWISE, covariance, null, algorithm, null), workers);
        }

        /** These methods, and the readers other than {@code except} who have a figure under all of them. */
        private ReaderStudy select(ReaderStudy study, List<String> methods, String except) {
            List<Integer> rows = methods.stream().map(study.methods()::indexOf).toList();
            List<Integer> readers = IntStream.range(0, study.readers().size())
                    .filter(j -> !study.readers().get(j).equals(except))
                    .filter(j -> rows.stream()
                            .map(i -> study.reading(i, j))
                            .allMatch(one -> one.readCount() > 0 && !Double.isNaN(figure.value(one))))
                    .boxed()
                    .toList();
            return new ReaderStudy(
                    study.paradigm(),
                    methods,
                    readers.stream().map(study.readers()::get).toList(),
                    study.cases(),
                    rows.stream()
                            .flatMap(i -> readers.stream().map(j -> study.reading(i, j)))
                            .toList());
        }

        private static int patients(ReaderStudy study) {
            BitSet all = new BitSet();
            study.readings().forEach(reading -> all.or(Overlap.patients(reading)));
            return all.cardinality();
        }
    }

    /** Of readers' results in the pilot: their sample variance, and their variance and covariance over cases. */
    private record Moments(double scatter, double var, double cov) {}
}
