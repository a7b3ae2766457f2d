package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.DoseFinder;

/**
 * Decides what leads a trial's answer. The dose finder does, where there is one, and the comparisons that it sums up
 * then move down to their own sections.
 */
final class Findings {
    private final List<String> answer = new ArrayList<>();
    private final List<String> onDetection = new ArrayList<>();
    private final List<String> onQuantification = new ArrayList<>();
    private final List<String> onRegions = new ArrayList<>();

    Findings(Analysis analysis, DoseFinder finder) {
        boolean findsDose = !finder.ladders().isEmpty() && analysis.patientsMeasured() > 0;
        DetectionAnswer detection = new DetectionAnswer(analysis);
        DoseAnswer dose = new DoseAnswer(analysis, finder);
        if (findsDose) {
            answer.addAll(dose.findings());
        }
        answer.addAll(new SweepReport(analysis).findings(findsDose ? 1 : 2));
        answer.addAll(detection.conflicts());
        if (findsDose) {
            answer.add(dose.meaning());
        }
        for (Area area : analysis.leadingAreas()) {
            boolean first = area.equals(analysis.leadingAreas().get(0));
            (first || !findsDose ? answer : onDetection).add(detection.level(area));
            (first && !findsDose ? answer : onDetection).addAll(detection.comparisons(area));
        }
        if (analysis.study().tasks().quantifies()) {
            List<String> sentences = new Answer(analysis).findings();
            answer.add(sentences.get(0));
            (findsDose || analysis.study().tasks().detects() ? onQuantification : answer)
                    .addAll(sentences.subList(1, sentences.size()));
        }
        if (analysis.study().tasks().regions() != null) {
            List<String> sentences = new RegionReport(analysis).findings();
            answer.add(sentences.get(0));
            boolean alone = analysis.leadingYardsticks().size() == 1;
            (alone && !findsDose ? answer : onRegions).addAll(sentences.subList(1, sentences.size()));
        }
        answer.addAll(new EstimatorReport(analysis).findings());
        if (!analysis.features().isEmpty() && !analysis.lesions().isEmpty()) {
            boolean alone = analysis.yardsticks().isEmpty();
            answer.add(alone ? 0 : answer.size(), new FeatureReport(analysis).finding());
        }
    }

    List<String> answer() {
        return answer;
    }

    List<String> onDetection() {
        return onDetection;
    }

    List<String> onQuantification() {
        return onQuantification;
    }

    List<String> onRegions() {
        return onRegions;
    }

    /** All of it, for the claim. */
    String inFull() {
        return Stream.of(answer, onDetection, onQuantification, onRegions)
                .flatMap(List::stream)
                .collect(Collectors.joining(" "));
    }
}
