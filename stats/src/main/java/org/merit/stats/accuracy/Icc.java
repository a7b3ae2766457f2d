package org.merit.stats.accuracy;

import java.util.List;
import org.merit.stats.Estimate;

/** The intraclass correlations of Shrout and Fleiss, with replicates as the judges. */
public enum Icc {
    /** Replicates are exchangeable. The only form that allows unequal numbers of them. */
    ONE_WAY("1,1"),
    /** Absolute agreement of judges drawn at random. */
    AGREEMENT("2,1"),
    /** Consistency of these judges, whatever their offsets. */
    CONSISTENCY("3,1"),
    ONE_WAY_MEAN("1,k"),
    AGREEMENT_MEAN("2,k"),
    CONSISTENCY_MEAN("3,k");

    private final String text;

    Icc(String text) {
        this.text = text;
    }

    /** The name in tables, such as {@code 2,1}. */
    public String text() {
        return text;
    }

    /** Leaves out lesions that were never measured. */
    public Estimate estimate(List<Replicates> lesions) {
        List<Replicates> used =
                lesions.stream().filter(lesion -> lesion.repeats().count() > 0).toList();
        if (used.size() < 2 || used.stream().allMatch(lesion -> lesion.repeats().count() < 2)) {
            return Estimate.undefined("an ICC needs two or more lesions and repeated measurements");
        }
        Intraclass analysis = new Intraclass(used);
        return switch (this) {
            case ONE_WAY -> analysis.oneWay();
            case AGREEMENT -> analysis.agreement();
            case CONSISTENCY -> analysis.consistency();
            case ONE_WAY_MEAN -> analysis.ofMean(analysis.oneWay());
            case AGREEMENT_MEAN -> analysis.ofMean(analysis.agreement());
            case CONSISTENCY_MEAN -> analysis.ofMean(analysis.consistency());
        };
    }
}
