package org.merit.workflow.observe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.measure.observer.Mark;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;
import org.merit.stats.study.StudyBuilder;

/** The observers' answers as reader studies, in which the observer is the one reader. */
final class Scores {
    private final List<Pass.Done<Answer>> answers;
    private final ObserveSettings settings;
    private final String reader;
    private final List<String> methods;
    private final Cases cases;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Reading> marked = new ArrayList<>();

    Scores(List<Pass.Done<Answer>> answers, ObserveSettings settings) {
        this.answers = answers;
        this.settings = settings;
        reader = settings.observer().kind().label();
        methods =
                answers.stream().map(done -> done.sample().method()).distinct().toList();
        cases = new Cases(answers.stream()
                .map(done -> done.sample().asCase())
                .distinct()
                .sorted(Comparator.comparing(Case::id, Ids.ORDER))
                .toList());
        cases.all().forEach(one -> numbers.put(one.id(), numbers.size()));
        if (settings.searches()) {
            methods.forEach(method -> marked.add(scored(method)));
        }
    }

    List<Pass.Done<Answer>> answers() {
        return answers;
    }

    String reader() {
        return reader;
    }

    /** Each case's score. */
    ReaderStudy rated() {
        return study(
                Paradigm.ROC,
                method ->
                        Reading.rated(cases, column(method, done -> done.value().score())));
    }

    /** The best mark of a search, which finds a case if it is on any of its lesions. */
    ReaderStudy localized() {
        Cases single = new Cases(cases.all().stream()
                .map(one -> Case.of(one.id(), one.patient(), one.diseased()))
                .toList());
        List<Reading> readings = methods.stream()
                .map(method -> Reading.rated(
                        single, column(method, done -> done.value().score()), k -> found(method, k)))
                .toList();
        return new ReaderStudy(Paradigm.LROC, methods, List.of(reader), single, readings);
    }

    /** All the marks of a search. */
    ReaderStudy marked() {
        return new ReaderStudy(Paradigm.FROC, methods, List.of(reader), cases, marked);
    }

    /** Whether there are estimates, and one true value for each case with a signal. */
    boolean hasEstimates() {
        return settings.estimates()
                && answers.stream()
                        .map(Pass.Done::sample)
                        .filter(Sample::present)
                        .allMatch(sample -> sample.rows().size() == 1
                                && !Double.isNaN(sample.first().trueValue()));
    }

    ReaderStudy estimated() {
        return study(
                Paradigm.ROC,
                method -> Reading.rated(
                                cases,
                                column(method, done -> done.value().joint().score()))
                        .withEstimates(
                                column(method, done -> done.sample().first().trueValue()),
                                column(method, this::estimate)));
    }

    /** A search that points elsewhere has no estimate of the lesion. */
    double estimate(Pass.Done<Answer> done) {
        return settings.searches() && done.sample().present() && !found(done.sample())
                ? Double.NaN
                : settings.estimate().of(done.value().joint());
    }

    boolean found(Sample sample) {
        return found(sample.method(), number(sample));
    }

    int number(Sample sample) {
        return Objects.requireNonNull(numbers.get(sample.id()));
    }

    Reading marksOf(String method) {
        return marked.get(methods.indexOf(method));
    }

    private boolean found(String method, int k) {
        Reading reading = marksOf(method);
        return IntStream.range(cases.firstLesion(k), cases.firstLesion(k + 1))
                .anyMatch(lesion -> reading.lesionRating(lesion) == reading.rating(k));
    }

    private ReaderStudy study(Paradigm paradigm, Function<String, Reading> reading) {
        return new ReaderStudy(
                paradigm,
                methods,
                List.of(reader),
                cases,
                methods.stream().map(reading).toList());
    }

    private double[] column(String method, ToDoubleFunction<Pass.Done<Answer>> value) {
        double[] values = new double[cases.size()];
        Arrays.fill(values, Double.NaN);
        under(method).forEach(done -> values[number(done.sample())] = value.applyAsDouble(done));
        return values;
    }

    private Stream<Pass.Done<Answer>> under(String method) {
        return answers.stream().filter(done -> done.sample().method().equals(method));
    }

    /**
     * One method's marks against its own lesions' places, which may differ from another's. A second, silent reader of
     * every case keeps the numbers of the cases the same for all methods.
     */
    private Reading scored(String method) {
        StudyBuilder builder = new StudyBuilder(Paradigm.FROC);
        cases.all().forEach(one -> builder.add(one).read(method, "b", one.id()));
        under(method).forEach(done -> {
            Sample sample = done.sample();
            builder.add(sample.asCase(), sample.present() ? done.value().placesMm() : List.of());
            for (Mark mark : done.value().marks()) {
                builder.markAt(method, "a", sample.id(), mark.positionMm(), mark.score());
            }
        });
        return builder.positioned().scored(settings.acceptanceRadiusMm()).reading(0, 0);
    }
}
