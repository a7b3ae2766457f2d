package org.merit.stats.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.stats.study.Case;
import org.merit.stats.study.Reading;

/** The models of a smooth ROC curve. In a FROC or LROC study they are fitted to each case's highest rating. */
public enum CurveModel {
    BINORMAL("binormal"),
    PROPROC("PROPROC"),
    CBM("CBM"),
    RSM("RSM");

    private final String title;

    CurveModel(String title) {
        this.title = title;
    }

    /** The model meant by {@code cbm} or {@code cbm_auc}, in any letter case and with any separator. */
    public static Optional<CurveModel> named(String name) {
        String bare = name.toUpperCase(Locale.ROOT).replaceAll("[-_ ]|AUC$", "");
        return Arrays.stream(values())
                .filter(model -> model.name().equals(bare))
                .findFirst();
    }

    public String title() {
        return title;
    }

    /** The area under the fitted curve, as a figure of merit. */
    public FittedArea area() {
        return new FittedArea(this);
    }

    /** The maximum-likelihood fit to the cases read. Its area is NaN unless they include both classes. */
    public RocFit fit(Reading reading) {
        Categories ratings = Categories.of(reading);
        Categories runs = ratings.runs();
        Family family = family(casesByLesions(reading));
        List<Likelihood.Maximum> maxima = runs.innerPoints() == 0 ? List.of() : new Likelihood(family, runs).maxima();
        return maxima.isEmpty() ? RocFit.degenerate(family, ratings) : RocFit.of(maxima.get(0), ratings, runs);
    }

    Family family(int[] casesByLesions) {
        return switch (this) {
            case BINORMAL -> new Binormal();
            case PROPROC -> new ProperBinormal();
            case CBM -> new Contaminated();
            case RSM -> new Search(casesByLesions);
        };
    }

    static int[] casesByLesions(Reading reading) {
        List<Case> cases = reading.cases().all();
        int most = cases.stream().mapToInt(one -> one.lesions().size()).max().orElse(0);
        int[] counts = new int[most + 1];
        IntStream.range(0, cases.size())
                .filter(reading::read)
                .forEach(k -> counts[cases.get(k).lesions().size()]++);
        return counts;
    }
}
