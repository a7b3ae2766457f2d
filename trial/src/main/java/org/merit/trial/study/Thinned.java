package org.merit.trial.study;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.events.Shares;
import org.merit.pet.simulation.Dose;

/**
 * The doses that are thinned from a scan: a study's {@code scan.thinned} block.
 *
 * @param doses from the lowest to the highest, all from the first realisation of {@code parent}
 * @param parentRealizations scans with fresh noise at the parent's dose
 */
public record Thinned(
        DoseLevel parent, List<DoseLevel> doses, int realizations, int trainingRealizations, int parentRealizations) {
    public Thinned {
        doses = List.copyOf(doses);
    }

    static Thinned read(YamlValue value, List<DoseLevel> scanned, int usualRealizations) {
        YamlBlock block = value.block(
                "from", "true_counts", "net_trues", "realizations", "training_realizations", "parent_realizations");
        block.notBoth("true_counts", "net_trues");
        boolean net = block.has("net_trues");
        DoseLevel parent =
                block.has("from") ? DoseNames.one(block.get("from"), scanned) : scanned.get(scanned.size() - 1);
        List<DoseLevel> doses = Lists.distinct(
                block.get(net ? "net_trues" : "true_counts"), item -> dose(item, parent, net), List.of());
        if (doses.isEmpty()) {
            throw block.error("needs the counts to keep. Add true_counts or net_trues.");
        }
        return new Thinned(
                parent,
                doses.stream()
                        .sorted(Comparator.comparingDouble(DoseLevel::amount))
                        .toList(),
                block.get("realizations")
                        .integer(1, Shares.MAX_REALIZATIONS, Math.min(usualRealizations, Shares.MAX_REALIZATIONS)),
                block.get("training_realizations").integer(1, Shares.MAX_REALIZATIONS, 1),
                block.get("parent_realizations").integer(1, 1000, 1));
    }

    private static DoseLevel dose(YamlValue item, DoseLevel parent, boolean net) {
        double counts = item.count(Protocol.LEAST_COUNTS, Protocol.MOST_COUNTS);
        if (!net && parent.dose() instanceof Dose.TrueCounts full && counts >= full.counts()) {
            throw item.error("must be fewer than the " + parent.label() + " that it is thinned from.");
        }
        return new DoseLevel(parent.dose(), new DoseLevel.Kept(counts, net));
    }

    Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("from", parent.label());
        settings.put(
                Objects.requireNonNull(doses.get(0).kept()).key(),
                doses.stream().map(DoseLevel::amount).toList());
        settings.put("realizations", realizations);
        settings.put("training_realizations", trainingRealizations);
        settings.put("parent_realizations", parentRealizations);
        return settings;
    }
}
