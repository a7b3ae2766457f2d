package org.merit.trial.dynamic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.merit.core.image.Volume;
import org.merit.measure.Segmenter;
import org.merit.pet.phantom.Tissue;
import org.merit.trial.run.FrameSupply;
import org.merit.trial.study.Arm;

/** All that a dynamic trial keeps of one patient: the truth, and the mean of each region in each image. */
public final class PatientCurves {
    private final int number;
    private final KineticTruth truth;
    private final int frames;
    private final Map<Take, double[]> curves = new HashMap<>();
    private final Map<Integer, List<FrameSupply.Counted>> counts = new TreeMap<>();
    private final Map<Optional<String>, Map<Integer, Volume>> layers = new HashMap<>();

    /** @param outline a segmenter's name for a lesion, and empty for a tissue */
    private record Take(Arm arm, int realization, String region, String outline) {}

    PatientCurves(int number, KineticTruth truth, int frames) {
        this.number = number;
        this.truth = truth;
        this.frames = frames;
    }

    void put(FrameSupply.Shot shot, String region, String outline, int frame, double mean) {
        curves.computeIfAbsent(new Take(shot.arm(), shot.realization(), region, outline), unused -> new double[frames])[
                frame] = mean;
    }

    void putCounts(int frame, List<FrameSupply.Counted> scans) {
        counts.put(frame, scans);
    }

    void putLayer(Optional<String> method, int frame, Volume layer) {
        layers.computeIfAbsent(method, unused -> new TreeMap<>()).put(frame, layer);
    }

    /** The patient's id in tables. */
    public String id() {
        return String.valueOf(number);
    }

    public KineticTruth truth() {
        return truth;
    }

    /** A region's mean SUV in each frame; NaN if it could not be outlined. An organ needs no segmenter. */
    public double[] curve(Arm arm, int realization, KineticTruth.Known region, Segmenter segmenter) {
        return curve(new Take(arm, realization, region.id(), region.isLesion() ? segmenter.name() : ""));
    }

    /** The blood pool's, in a study that {@linkplain DynamicStudy#readsBlood reads it}. */
    public double[] blood(Arm arm, int realization) {
        return curve(new Take(arm, realization, Tissue.BLOOD.text(), ""));
    }

    private double[] curve(Take take) {
        return Objects.requireNonNull(curves.get(take)).clone();
    }

    /** The scans of a frame, which is numbered from 0. */
    public List<FrameSupply.Counted> counts(int frame) {
        return Objects.requireNonNull(counts.get(frame));
    }

    /** Of the first patient, one axial layer in each frame: by a method at the reference's dose, or else the truth. */
    public List<Volume> layers(Optional<String> method) {
        return List.copyOf(layers.getOrDefault(method, Map.of()).values());
    }
}
