package org.merit.learn.outcome;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.merit.core.Seed;

/**
 * A split of patients. They are dealt in turn, so that every fold has its share of events and of each batch. The split
 * depends on the patients' ids, and not on the order of the rows or on what the batches are called.
 *
 * @param ofPatient each patient's fold, from 0
 */
public record Folds(int count, Map<String, Integer> ofPatient) {
    public static Folds deal(Features features, Target target, int count, Seed seed) {
        Map<String, String> firstPatients = new HashMap<>();
        for (int row = 0; row < features.batches().size(); row++) {
            firstPatients.merge(
                    features.batches().get(row), features.patients().get(row), BinaryOperator.minBy(String::compareTo));
        }
        // Only batches that share their first patient go by name.
        Comparator<Card> byBatch = Comparator.comparing((Card card) -> firstPatients.getOrDefault(card.batch(), ""))
                .thenComparing(Card::batch);
        Map<String, Card> cards = new HashMap<>();
        for (int row = 0; row < features.size(); row++) {
            String patient = features.patients().get(row);
            String batch =
                    features.batches().isEmpty() ? "" : features.batches().get(row);
            cards.merge(
                    patient,
                    new Card(
                            patient,
                            target.events()[row],
                            batch,
                            seed.derive(patient).value()),
                    BinaryOperator.minBy(byBatch));
        }
        List<Card> deck = new ArrayList<>(cards.values());
        deck.sort(Comparator.comparing(Card::event).thenComparing(byBatch).thenComparingLong(Card::draw));
        Map<String, Integer> ofPatient = new HashMap<>();
        for (int i = 0; i < deck.size(); i++) {
            ofPatient.put(deck.get(i).patient(), i % count);
        }
        return new Folds(count, Map.copyOf(ofPatient));
    }

    public int of(String patient) {
        return Objects.requireNonNull(ofPatient.get(patient));
    }

    int[] heldOut(Features features, int fold) {
        return rows(features, fold, true);
    }

    int[] training(Features features, int fold) {
        return rows(features, fold, false);
    }

    private int[] rows(Features features, int fold, boolean inside) {
        return IntStream.range(0, features.size())
                .filter(row -> (of(features.patients().get(row)) == fold) == inside)
                .toArray();
    }

    private record Card(String patient, boolean event, String batch, long draw) {}
}
