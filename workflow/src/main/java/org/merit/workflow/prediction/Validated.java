package org.merit.workflow.prediction;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.learn.outcome.CrossValidation;
import org.merit.learn.outcome.CrossValidation.Fold;
import org.merit.learn.outcome.Fitted;
import org.merit.learn.outcome.Folds;

/** A method's folds, and its fit to all patients. */
record Validated(Candidate candidate, List<Fold> folds, Fitted whole) {
    static List<Validated> all(List<Candidate> candidates, Folds folds, Seed seed, Workers workers, Progress progress) {
        int each = folds.count() + 1;
        int count = candidates.size() * each;
        AtomicInteger done = new AtomicInteger();
        List<Fold> fits = workers.map(count, task -> {
            Candidate one = candidates.get(task / each);
            // The last fold holds no patient out, and so fits to all.
            Fold fit = CrossValidation.fold(one.features(), one.target(), one.recipe(), folds, task % each, seed);
            progress.update("fitting", done.incrementAndGet() / (double) count);
            return fit;
        });
        return IntStream.range(0, candidates.size())
                .mapToObj(i -> new Validated(
                        candidates.get(i),
                        fits.subList(i * each, (i + 1) * each - 1),
                        fits.get((i + 1) * each - 1).fitted()))
                .toList();
    }

    String name() {
        return candidate.name();
    }

    int timesSelected(String feature) {
        return (int) folds.stream()
                .filter(fold -> fold.fitted().pipeline().preparation().names().contains(feature))
                .count();
    }
}
