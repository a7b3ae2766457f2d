package org.merit.stats.figure;

import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/** The samples that figures and curves draw from a reading. */
enum Side {
    /** The highest rating on each normal case, which is also its highest false mark. */
    NORMAL_CASES(true, false),
    /** The highest rating on each diseased case. */
    DISEASED_CASES(false, true),
    /** The highest false mark on every case. */
    HIGHEST_FALSE_MARKS(true, true),
    /** All false marks on normal cases, per case. */
    FALSE_MARKS_ON_NORMAL_CASES(true, false),
    /** All false marks, per case. */
    FALSE_MARKS(true, true),
    /** Lesions, which count alike. */
    LESIONS(false, true),
    /** Lesions by their weights, so that cases count alike. */
    WEIGHTED_LESIONS(false, true),
    /** Lesions, of which those that were not marked gain nothing even against an unmarked case. */
    LOCALIZED_LESIONS(false, true);

    private final boolean usesNormal;
    private final boolean usesDiseased;

    Side(boolean usesNormal, boolean usesDiseased) {
        this.usesNormal = usesNormal;
        this.usesDiseased = usesDiseased;
    }

    boolean uses(boolean diseased) {
        return diseased ? usesDiseased : usesNormal;
    }

    Sample of(Reading reading) {
        Cases cases = reading.cases();
        Sample sample = new Sample(cases);
        for (int k = 0; k < cases.size(); k++) {
            if (reading.read(k) && uses(cases.diseased(k))) {
                add(reading, k, sample);
            }
        }
        return sample;
    }

    private void add(Reading reading, int k, Sample sample) {
        sample.share(k, 1);
        switch (this) {
            case NORMAL_CASES, HIGHEST_FALSE_MARKS -> sample.add(k, reading.highestFalseMark(k), 1);
            case DISEASED_CASES -> sample.add(k, reading.rating(k), 1);
            case FALSE_MARKS, FALSE_MARKS_ON_NORMAL_CASES -> {
                for (int mark = reading.firstMark(k); mark < reading.firstMark(k + 1); mark++) {
                    sample.add(k, reading.falseMark(mark), 1);
                }
            }
            case LESIONS, WEIGHTED_LESIONS, LOCALIZED_LESIONS -> addLesions(reading, k, sample);
        }
    }

    private void addLesions(Reading reading, int k, Sample sample) {
        Cases cases = reading.cases();
        for (int lesion = cases.firstLesion(k); lesion < cases.firstLesion(k + 1); lesion++) {
            double rating = reading.lesionRating(lesion);
            double gain = this == WEIGHTED_LESIONS ? cases.weight(lesion) : 1;
            sample.add(k, rating, this == LOCALIZED_LESIONS && rating == Reading.UNMARKED ? 0 : gain);
        }
        if (this != WEIGHTED_LESIONS) {
            sample.share(k, cases.firstLesion(k + 1) - cases.firstLesion(k));
        }
    }
}
