package org.merit.trial.dynamic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.kinetics.Blood;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Rates;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Population;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.stats.Numbers;

/**
 * A patient over time. A voxel follows its tissue's curve, times its uptake relative to the tissue's median in the static
 * patient. A voxel that a lesion partly fills mixes the two curves by their shares.
 */
final class DynamicBody {
    private static final int LABELS = 256;

    private final Patient patient;
    private final Frames frames;
    private final Feng input;
    private final byte[] labels;
    private final float[] weights;
    private final Rates[] tissues = new Rates[LABELS];
    private final List<Spot> spots = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** A lesion, with the multiple of its curve in each voxel that it touches. */
    private record Spot(Lesion lesion, Rates rates, Map<Integer, Double> weights) {}

    /** @param twin the same patient without lesions */
    DynamicBody(Patient patient, Patient twin, Tracer tracer, Draws draws, Frames frames) {
        this.patient = patient;
        this.frames = frames;
        float[] under = twin.activity().values();
        labels = new byte[under.length];
        int[] voxels = new int[LABELS];
        for (int at = 0; at < under.length; at++) {
            labels[at] = (byte) twin.labels().values()[at];
            voxels[label(at)]++;
        }
        double[] suv = medians(under, voxels);
        adoptEdges(under, voxels);
        double blood = suv[Tissue.BLOOD.label()];
        input = tracer.input(draws, blood > 0 ? blood : Tissue.BLOOD.suv());
        Arrays.fill(tissues, new Rates(0, 0, 0, 0, 0));
        for (Tissue tissue : Tissue.values()) {
            if (voxels[tissue.label()] > 0) {
                tissues[tissue.label()] = tracer.rates(tissue, draws, input, suv[tissue.label()], warnings::add);
            }
        }
        weights = new float[under.length];
        for (int at = 0; at < under.length; at++) {
            weights[at] = suv[label(at)] > 0 ? (float) (under[at] / suv[label(at)]) : 1;
        }
        for (Lesion lesion : patient.lesions()) {
            spots.add(new Spot(lesion, tracer.rates(lesion, draws, input, warnings::add), shares(lesion)));
        }
        makeRoom(under);
    }

    /** The patient that a seed stands for. */
    static DynamicBody of(Population population, Seed seed, Tracer tracer, Frames frames) {
        Patient patient = population.patient(seed);
        Patient twin = patient.lesions().isEmpty() ? patient : ((TwinnedPopulation) population).twin(seed);
        return new DynamicBody(patient, twin, tracer, new Draws(seed.derive("kinetics"), tracer.spread()), frames);
    }

    /** Each label's median, which unlike its mean is not lowered by the partly filled voxels of its edge. */
    private double[] medians(float[] under, int[] voxels) {
        double[][] values = Arrays.stream(voxels).mapToObj(double[]::new).toArray(double[][]::new);
        int[] next = new int[LABELS];
        for (int at = 0; at < under.length; at++) {
            values[label(at)][next[label(at)]++] = under[at];
        }
        return Arrays.stream(values)
                .mapToDouble(own -> own.length == 0 ? 0 : Numbers.median(own))
                .toArray();
    }

    /** Activity in a voxel that is mostly air or plastic follows the commonest tissue that takes up tracer. */
    private void adoptEdges(float[] under, int[] voxels) {
        boolean[] active = new boolean[LABELS];
        int commonest = 0;
        for (Tissue tissue : Tissue.values()) {
            active[tissue.label()] = tissue.suv() > 0;
            if (tissue.suv() > 0 && (!active[commonest] || voxels[tissue.label()] > voxels[commonest])) {
                commonest = tissue.label();
            }
        }
        for (int at = 0; at < under.length; at++) {
            if (under[at] > 0 && !active[label(at)]) {
                labels[at] = (byte) commonest;
            }
        }
    }

    private Map<Integer, Double> shares(Lesion lesion) {
        Grid grid = patient.activity().grid();
        Grid block = lesion.fraction().grid();
        Vec3 first = grid.indexOf(block.origin());
        int corner = grid.index((int) Math.round(first.x()), (int) Math.round(first.y()), (int) Math.round(first.z()));
        Map<Integer, Double> shares = new TreeMap<>();
        for (int k = 0; k < block.nz(); k++) {
            for (int j = 0; j < block.ny(); j++) {
                for (int i = 0; i < block.nx(); i++) {
                    if (lesion.fraction().get(i, j, k) > 0) {
                        shares.put(corner + grid.index(i, j, k), (double)
                                lesion.fraction().get(i, j, k));
                    }
                }
            }
        }
        return shares;
    }

    /** Takes the lesions' shares from the tissue, and gives them the uptake that is then missing from the static patient. */
    private void makeRoom(float[] under) {
        Map<Integer, Double> left = new HashMap<>();
        Map<Integer, Double> even = new HashMap<>();
        for (Spot spot : spots) {
            spot.weights().forEach((at, share) -> {
                left.merge(at, 1 - share, (a, b) -> a * b);
                even.merge(at, share * spot.lesion().suvMean(), Double::sum);
            });
        }
        left.forEach((at, share) -> weights[at] *= (float) Math.max(0, share));
        for (Spot spot : spots) {
            spot.weights().replaceAll((at, share) -> {
                double own = patient.activity().values()[at] - left.getOrDefault(at, 1.0) * under[at];
                double ifEven = even.getOrDefault(at, 0.0);
                return ifEven > 0 ? share * Math.max(0, own) / ifEven : share;
            });
        }
    }

    /** The patient with the mean SUV of one frame, corrected for decay. */
    Patient during(int frame) {
        Blood blood = Blood.of(input);
        Frames one = new Frames(List.of(frames.get(frame)), frames.decayPerMin());
        float[] means = new float[LABELS];
        for (Tissue tissue : Tissue.values()) {
            means[tissue.label()] = (float) Math.max(0, tissues[tissue.label()].means(blood, one)[0]);
        }
        float[] values = new float[weights.length];
        for (int at = 0; at < values.length; at++) {
            values[at] = weights[at] * means[label(at)];
        }
        for (Spot spot : spots) {
            double mean = Math.max(0, spot.rates().means(blood, one)[0]);
            spot.weights().forEach((at, weight) -> values[at] += (float) (weight * mean));
        }
        return new Patient(
                new Volume(patient.activity().grid(), Unit.SUV, values),
                patient.attenuation(),
                patient.labels(),
                patient.lesions(),
                patient.weightKg(),
                patient.isocentre());
    }

    /** The static patient. */
    Patient patient() {
        return patient;
    }

    KineticTruth truth() {
        return new KineticTruth(
                patient.weightKg(),
                patient.isocentre(),
                input,
                spots.stream()
                        .map(spot -> new KineticTruth.Known(
                                KineticTruth.LESIONS,
                                String.valueOf(spot.lesion().number()),
                                spot.lesion().centre(),
                                spot.lesion().diameterMm(),
                                spot.rates()))
                        .toList(),
                List.copyOf(warnings));
    }

    /** The {@link Interior} of a tissue without its lesions, on an image's grid. */
    Volume interior(Tissue tissue, Grid image) {
        return Interior.of(Resampling.byOverlap(filled(tissue, false), image));
    }

    /** The rates whose curve is the mean of a tissue's own within a mask, where its uptake need not be the tissue's median. */
    KineticTruth.Known organ(Tissue tissue, Volume mask) {
        Rates rates = tissues[tissue.label()];
        double scale = Interior.mean(Resampling.byOverlap(filled(tissue, true), mask.grid()), mask)
                / Interior.mean(Resampling.byOverlap(filled(tissue, false), mask.grid()), mask);
        if (scale * rates.vB() < 1) {
            double k1 = scale * rates.k1() * (1 - rates.vB()) / (1 - scale * rates.vB());
            rates = new Rates(k1, rates.k2(), rates.k3(), rates.k4(), scale * rates.vB());
        }
        return new KineticTruth.Known(tissue.text(), tissue.text(), mask.grid().centre(), Double.NaN, rates);
    }

    private Volume filled(Tissue tissue, boolean weighted) {
        Volume filled = Volume.zeros(patient.activity().grid(), Unit.FRACTION);
        float[] values = filled.values();
        for (int at = 0; at < values.length; at++) {
            values[at] = patient.labels().values()[at] != tissue.label() ? 0 : weighted ? weights[at] : 1;
        }
        spots.forEach(spot -> spot.weights().keySet().forEach(at -> values[at] = 0));
        return filled;
    }

    private int label(int at) {
        return labels[at] & 0xff;
    }
}
