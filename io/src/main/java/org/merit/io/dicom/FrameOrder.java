package org.merit.io.dicom;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.core.InputException;

/** Orders slices that share a position: they are time frames, gates or echoes, or else duplicates. */
final class FrameOrder {
    private static final List<Tag> INDICES = List.of(
            new Tag(0x0020_9128, "UL", "TemporalPositionIndex"),
            new Tag(0x0020_0100, "IS", "TemporalPositionIdentifier"),
            Tag.IMAGE_INDEX);
    private static final List<Tag> DELAYS = List.of(
            Tag.FRAME_REFERENCE_TIME,
            Tag.TRIGGER_TIME,
            new Tag(0x0020_9153, "FD", "NominalCardiacTriggerDelayTime"),
            new Tag(0x0020_9255, "FD", "NominalRespiratoryTriggerDelayTime"),
            new Tag(0x0020_9241, "FL", "NominalPercentageOfCardiacPhase"),
            new Tag(0x0020_9245, "FL", "NominalPercentageOfRespiratoryPhase"),
            new Tag(0x0018_0081, "DS", "EchoTime"),
            new Tag(0x0018_9082, "FD", "EffectiveEchoTime"));

    private FrameOrder() {}

    static void sort(List<Slice> slices) {
        Map<double[], Slice> sorted = new TreeMap<>(Arrays::compare);
        for (Slice slice : slices) {
            Slice twin = sorted.put(key(slice), slice);
            if (twin != null) {
                throw new InputException(slice + ": this is a duplicate slice: it has the position and the time of "
                        + twin + ". Keep one copy of the series in the folder.");
            }
        }
        slices.clear();
        slices.addAll(sorted.values());
    }

    private static double[] key(Slice slice) {
        double[] key = new double[2 + INDICES.size() + DELAYS.size()];
        int at = 0;
        key[at++] = slice.gate();
        for (Tag tag : INDICES) {
            key[at++] = slice.number(tag);
        }
        key[at++] = slice.acquiredS();
        for (Tag tag : DELAYS) {
            key[at++] = slice.number(tag);
        }
        return key;
    }
}
