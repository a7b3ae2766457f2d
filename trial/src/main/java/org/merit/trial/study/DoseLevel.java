package org.merit.trial.study;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.merit.core.Numbers;
import org.merit.pet.simulation.Dose;

/** One of a study's doses. */
public record DoseLevel(Dose dose) {
    /** Such as "5M" or "150 MBq for 120 s". Different doses of one study have different labels. */
    public String label() {
        if (dose instanceof Dose.Activity given) {
            return Numbers.rounded(given.activityMBq(), 12) + " MBq for " + Numbers.rounded(given.durationS(), 12)
                    + " s";
        }
        String brief = Numbers.count(amount());
        return Numbers.parseCount(brief) == amount() ? brief : Numbers.rounded(amount(), 15);
    }

    /** True counts, or activity times duration: what orders the doses of one study. */
    double amount() {
        return dose instanceof Dose.Activity given
                ? given.activityMBq() * given.durationS()
                : ((Dose.TrueCounts) dose).counts();
    }

    /** The dose under a study file's keys. */
    public Map<String, Double> settings() {
        Map<String, Double> settings = new TreeMap<>();
        if (dose instanceof Dose.Activity given) {
            settings.putAll(Map.of(
                    "activity_mbq",
                    given.activityMBq(),
                    "duration_s",
                    given.durationS(),
                    "uptake_min",
                    given.uptakeMin()));
        } else if (dose instanceof Dose.TrueCounts given) {
            settings.put("true_counts", given.counts());
            Optional.ofNullable(given.durationS()).ifPresent(seconds -> settings.put("duration_s", seconds));
        }
        return settings;
    }
}
