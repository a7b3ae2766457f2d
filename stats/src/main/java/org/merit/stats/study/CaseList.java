package org.merit.stats.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** Cases as they arrive, checked one by one, and numbered in that order. */
final class CaseList {
    /** A sum this near to 1 is left alone, so that weights which were scaled once keep their bits. */
    private static final double ROUNDING = 1e-12;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Case> cases = new ArrayList<>();
    private final List<Integer> firstLesions = new ArrayList<>(List.of(0));

    /** Adds a case with its lesions sorted and their weights scaled, unless the same is there already. */
    void add(Case given) {
        Case one = tidied(given);
        Integer known = numbers.putIfAbsent(one.id(), cases.size());
        if (known == null) {
            firstLesions.add(firstLesion(cases.size()) + one.lesions().size());
            cases.add(one);
            return;
        }
        Case before = cases.get(known);
        if (!before.patient().equals(one.patient())) {
            throw new InputException("case " + Ids.quote(one.id()) + " belongs to patient " + Ids.quote(one.patient())
                    + " here, but to " + Ids.quote(before.patient()) + " before. Give each case an id of its own.");
        }
        if (!before.lesions().equals(one.lesions())) {
            throw new InputException("case " + Ids.quote(one.id()) + " has two truths: it is " + truth(one)
                    + " here, but " + truth(before) + " before. Correct one, or give different cases different ids.");
        }
    }

    int number(String id) {
        Integer number = numbers.get(id);
        if (number == null) {
            throw new InputException(
                    "unknown case " + Ids.quote(id) + ": the truth lists neither it nor any lesion of it. Add it there,"
                            + " or correct the id. Ids are text, so 007 is not 7.");
        }
        return number;
    }

    /** A lesion's place among those of its case. */
    int lesion(int k, String id) {
        Case one = cases.get(k);
        int place = Collections.binarySearch(
                one.lesions(), new Case.Lesion(id, 0), Comparator.comparing(Case.Lesion::id, Ids.ORDER));
        if (place < 0) {
            throw new InputException("unknown lesion " + Ids.quote(id) + ": in the truth, case " + Ids.quote(one.id())
                    + " is " + truth(one) + ". Correct the lesion's id, or add the lesion to the truth.");
        }
        return place;
    }

    /** How many lesions arrived before those of a case. */
    int firstLesion(int k) {
        return firstLesions.get(k);
    }

    Case get(int k) {
        return cases.get(k);
    }

    int size() {
        return cases.size();
    }

    private static String truth(Case one) {
        if (!one.diseased()) {
            return "normal";
        }
        return one.lesions().stream()
                .limit(10)
                .map(lesion -> Ids.quote(lesion.id()))
                .collect(Collectors.joining(
                        ", ", one.lesions().size() == 1 ? "diseased (lesion " : "diseased (lesions ", ")"));
    }

    private static Case tidied(Case one) {
        if (!one.diseased()
                || (one.lesions().size() == 1 && one.lesions().get(0).weight() == 1)) {
            return one;
        }
        List<Case.Lesion> lesions = new ArrayList<>(one.lesions());
        lesions.sort(Comparator.comparing(Case.Lesion::id, Ids.ORDER));
        double sum = 0;
        for (int l = 0; l < lesions.size(); l++) {
            Case.Lesion lesion = lesions.get(l);
            if (l > 0 && lesion.id().equals(lesions.get(l - 1).id())) {
                throw new InputException("case " + Ids.quote(one.id()) + " has lesion " + Ids.quote(lesion.id())
                        + " twice. Remove the duplicate, or give it another id.");
            }
            if (!(lesion.weight() >= 0)) {
                throw new InputException("a lesion of case " + Ids.quote(one.id()) + " has the weight "
                        + Numbers.plain(lesion.weight()) + ". Weights must be 0 or more.");
            }
            sum += lesion.weight();
        }
        return new Case(one.id(), one.patient(), scaled(one.id(), lesions, sum));
    }

    private static List<Case.Lesion> scaled(String id, List<Case.Lesion> lesions, double sum) {
        if (Math.abs(sum - 1) <= ROUNDING) {
            return lesions;
        }
        if (sum != 0 && Math.abs(sum - 1) > 0.01 + ROUNDING) {
            throw new InputException("the lesion weights of case " + Ids.quote(id) + " sum to " + Numbers.plain(sum)
                    + ", not to 1. Make them sum to 1, or set them all to 0 for equal weights.");
        }
        return lesions.stream()
                .map(lesion -> new Case.Lesion(lesion.id(), sum == 0 ? 1.0 / lesions.size() : lesion.weight() / sum))
                .toList();
    }
}
