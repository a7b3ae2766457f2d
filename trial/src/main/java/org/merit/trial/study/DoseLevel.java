package org.merit.trial.study;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.pet.simulation.Dose;

/**
 * One of a study's doses.
 *
 * @param dose what is injected and scanned; for a thinned dose, that of its parent
 */
public record DoseLevel(Dose dose, @Nullable Kept kept) {
    /**
     * What thinning keeps of the parent.
     *
     * @param net whether these are each patient's own prompts less randoms, and not the reference patient's trues
     */
    public record Kept(double counts, boolean net) {
        String key() {
            return net ? "net_trues" : "true_counts";
        }
    }

    /** A dose that is scanned as it is. */
    public DoseLevel(Dose dose) {
        this(dose, null);
    }

    public boolean isThinned() {
        return kept != null;
    }

    /** The scanned dose that this is thinned from, or this one itself. */
    public DoseLevel parent() {
        return new DoseLevel(dose);
    }

    /** Such as "5M", "5M thinned" or "150 MBq for 120 s". Different doses of one study have different labels. */
    public String label() {
        if (kept == null && dose instanceof Dose.Activity given) {
            return Numbers.rounded(given.activityMBq(), 12) + " MBq for " + Numbers.rounded(given.durationS(), 12)
                    + " s";
        }
        String brief = Numbers.count(amount());
        return (Numbers.parseCount(brief) == amount() ? brief : Numbers.rounded(amount(), 15))
                + (kept == null ? "" : " thinned");
    }

    /** True counts, or activity times duration: what orders the doses of one study. */
    public double amount() {
        if (kept != null) {
            return kept.counts();
        }
        return dose instanceof Dose.Activity given
                ? given.activityMBq() * given.durationS()
                : ((Dose.TrueCounts) dose).counts();
    }

    /** The dose under a study file's keys. */
    public Map<String, Double> settings() {
        Map<String, Double> settings = new TreeMap<>();
        if (kept != null) {
            settings.put(kept.key(), kept.counts());
        } else if (dose instanceof Dose.Activity given) {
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
