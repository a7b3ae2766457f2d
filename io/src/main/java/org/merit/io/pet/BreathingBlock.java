package org.merit.io.pet;

import org.jspecify.annotations.Nullable;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.motion.Breathing;

/** Reads {@code breathing}: a block, or the amplitude alone. */
public final class BreathingBlock {
    private BreathingBlock() {}

    /** Null if the key is absent. */
    public static @Nullable Breathing read(YamlValue value) {
        if (!value.isPresent()) {
            return null;
        }
        if (value.isText()) {
            return Breathing.of(value.number(0, Breathing.MOST_MM));
        }
        YamlBlock block = value.block("amplitude_mm", "front_back_mm", "ct", "rigid", "parts");
        Breathing usual = Breathing.of(block.get("amplitude_mm").number(0, Breathing.MOST_MM));
        double frontBackMm = block.get("front_back_mm").number(0, Breathing.MOST_MM, usual.frontBackMm());
        return new Breathing(
                usual.amplitudeMm(),
                frontBackMm,
                block.has("ct") ? Breathing.Ct.named(block.get("ct").choice(Breathing.Ct.names())) : usual.ct(),
                block.get("rigid").flag(false),
                block.get("parts")
                        .integer(
                                1,
                                Breathing.MOST_PARTS,
                                Breathing.usualParts(Math.max(usual.amplitudeMm(), frontBackMm))));
    }
}
