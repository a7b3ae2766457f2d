package org.merit.stats.choice;

import java.util.ArrayList;
import java.util.List;
import org.merit.stats.study.ReaderStudy;

/**
 * One reader's proportion correct under one method, with its 95% interval and its exact two-sided p against guessing.
 *
 * @param effectiveTrials what the trials are worth as independent ones: fewer, if those of one patient tend to go alike
 */
public record ReaderScore(
        String method, String reader, Score score, double effectiveTrials, double lower, double upper, double p) {
    /** Of each reader who used each method. */
    public static List<ReaderScore> all(ChoiceStudy study, int alternatives, BinomialInterval interval) {
        List<ReaderScore> all = new ArrayList<>();
        ReaderStudy reads = study.reads();
        for (int m = 0; m < reads.methods().size(); m++) {
            for (int r = 0; r < reads.readers().size(); r++) {
                List<Score> patients = study.byPatient(m, r).stream()
                        .filter(one -> one.trials() > 0)
                        .toList();
                if (!patients.isEmpty()) {
                    Score score = patients.stream().reduce(Score.NONE, Score::plus);
                    double trials = effectiveTrials(score, patients);
                    double correct = trials == score.trials() ? score.correct() : score.proportion() * trials;
                    int whole = (int) Math.round(trials);
                    double p = BinomialTest.p((int) Math.round(score.proportion() * whole), whole, 1.0 / alternatives);
                    all.add(new ReaderScore(
                            reads.methods().get(m),
                            reads.readers().get(r),
                            score,
                            trials,
                            interval.lower(correct, trials),
                            interval.upper(correct, trials),
                            p));
                }
            }
        }
        return all;
    }

    /**
     * The trials over their design effect (Rao and Scott): p(1 − p) over the ratio estimator's variance between patients.
     * It is kept between the number of patients and that of trials, and is the former where the data cannot tell.
     */
    private static double effectiveTrials(Score total, List<Score> patients) {
        int n = patients.size();
        if (n == 1 || n == total.trials() || total.correct() == 0 || total.correct() == total.trials()) {
            return n;
        }
        double p = total.proportion();
        double squares = patients.stream()
                .mapToDouble(one -> Math.pow(one.correct() - p * one.trials(), 2))
                .sum();
        double variance = squares * n / (n - 1) / total.trials() / total.trials();
        return Math.max(n, Math.min(total.trials(), p * (1 - p) / variance));
    }
}
