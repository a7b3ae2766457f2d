package org.merit.stats.agreement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;
import org.merit.stats.study.StudyBuilder;

/**
 * The categories that readers gave to cases, in any design and without a truth.
 *
 * @param reads whose ratings are indices into the categories
 */
public record AgreementStudy(ReaderStudy reads, Categories categories) {
    /** Enough for a scale from 0 to 100. */
    public static final int MOST_CATEGORIES = 101;

    /** One reader's category for one case. The patient is the case's own id, unless a patient gives several cases. */
    public record Rating(String method, String reader, String caseId, String patient, String category) {}

    /** @param scale the categories from lowest to highest, or empty for those that were used */
    public static AgreementStudy of(List<Rating> ratings, List<String> scale) {
        Builder builder = new Builder(
                Categories.of(scale, ratings.stream().map(Rating::category).toList()));
        ratings.forEach(builder::add);
        return builder.build();
    }

    /** The ratings of a ROC or LROC study as categories. */
    public static AgreementStudy of(ReaderStudy study, List<String> scale) {
        if (study.paradigm() == Paradigm.FROC) {
            throw new InputException(
                    "agreement needs one rating of each case, but this is a FROC study. Give a table of reader, case and rating.");
        }
        List<Rating> ratings = new ArrayList<>();
        for (int m = 0; m < study.methods().size(); m++) {
            for (int r = 0; r < study.readers().size(); r++) {
                Reading reading = study.reading(m, r);
                for (int k = 0; k < study.cases().size(); k++) {
                    Case one = study.cases().all().get(k);
                    if (reading.read(k)) {
                        String category =
                                reading.rating(k) == Reading.UNMARKED ? "unmarked" : Double.toString(reading.rating(k));
                        ratings.add(new Rating(
                                study.methods().get(m), study.readers().get(r), one.id(), one.patient(), category));
                    }
                }
            }
        }
        return of(ratings, scale);
    }

    /** The category of each case, or −1 where it was not read. */
    int[] categoriesOf(int method, int reader) {
        Reading reading = reads.reading(method, reader);
        return IntStream.range(0, reads.cases().size())
                .map(k -> reading.read(k) ? (int) reading.rating(k) : -1)
                .toArray();
    }

    /** Gathers ratings in any order. A fault comes from the call that caused it, so that a caller can add the row. */
    public static final class Builder {
        private final StudyBuilder reads = new StudyBuilder(Paradigm.ROC);
        private final Categories categories;

        public Builder(Categories categories) {
            if (categories.size() > MOST_CATEGORIES) {
                throw new InputException(
                        "there are " + categories.size() + " different ratings, and kappa is for categories: at most "
                                + MOST_CATEGORIES + ". Group the ratings first.");
            }
            this.categories = categories;
        }

        public void add(Rating rating) {
            reads.add(Case.of(rating.caseId(), rating.patient(), false));
            reads.rate(rating.method(), rating.reader(), rating.caseId(), categories.indexOf(rating.category()));
        }

        public AgreementStudy build() {
            return new AgreementStudy(reads.build(), categories);
        }
    }
}
