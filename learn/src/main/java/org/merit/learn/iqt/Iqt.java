package org.merit.learn.iqt;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.Numbers;

/**
 * Fits image quality transfer: a regression of the full-dose voxel on the low-dose patch around it. Each tree halves
 * the patients at random, is fitted to one half, and keeps the splits that help the other. The linear map uses all.
 */
public final class Iqt {
    /** The most patches in each half, for a tree of a forest and for a regressor that stands alone. */
    private static final int IN_FOREST = 80_000;

    private static final int ALONE = 200_000;
    private static final double LESION_WEIGHT = 8;
    private static final double KEPT_MEAN_MM = 30;

    private Iqt() {}

    /**
     * The model does not depend on the number of threads.
     *
     * @throws InputException if the pairs differ in voxel size or unit, or are too few
     */
    public static IqtModel fit(List<IqtSamples> pairs, IqtSettings settings, Seed seed, Workers workers) {
        checkPatients(pairs.stream().map(IqtSamples::patient).distinct().count(), settings);
        Sampling sampling = pairs.get(0).sampling();
        for (IqtSamples pair : pairs) {
            sampling.require(pair.sampling(), "the first pair");
            if (pair.patch() < settings.patch()) {
                throw new IllegalArgumentException("The samples were drawn with a smaller patch than is fitted");
            }
        }
        List<List<Example>> examples = workers.map(pairs.size(), n -> examples(pairs.get(n), settings));
        Map<String, List<Example>> patients = new TreeMap<>();
        for (int n = 0; n < pairs.size(); n++) {
            patients.computeIfAbsent(pairs.get(n).patient(), id -> new ArrayList<>())
                    .addAll(examples.get(n));
        }
        List<Node> trees = workers.map(
                settings.trees(), n -> tree(new ArrayList<>(patients.values()), settings, seed.derive("tree", n)));
        boolean clipped = pairs.stream()
                .allMatch(pair -> IntStream.range(0, pair.scanned()).allMatch(row -> pair.target(row) >= 0));
        return new IqtModel(settings, sampling, clipped, settings.preserveSuv() ? KEPT_MEAN_MM : 0, trees);
    }

    /** Refuses too few patients, which can be known before any image is read. */
    public static void checkPatients(long patients, IqtSettings settings) {
        if (patients < (settings.regressor() == Regressor.LINEAR ? 1 : 2)) {
            throw new InputException("a tree or forest needs at least two training patients, since its splits are"
                    + " checked on other patients, and a linear map needs one. There are " + patients + ".");
        }
    }

    private static List<Example> examples(IqtSamples pair, IqtSettings settings) {
        int[] offsets = Patches.offsets(settings.patch(), pair.patch(), pair.patch());
        Folding folding = new Folding(settings.patch());
        Features features = new Features(settings.patch());
        double level = Numbers.median(
                IntStream.range(0, pair.scanned()).mapToDouble(pair::target).toArray());
        List<Example> examples = new ArrayList<>();
        for (int row = 0; row < (settings.preserveSuv() ? pair.count() : pair.scanned()); row++) {
            if (pair.isAtEnd(row) && !settings.preserveSuv()) {
                continue;
            }
            float[] patch = pair.voxels(row, offsets);
            float[] folded = folding.fold(patch);
            Example example = new Example(
                    settings.preserveSuv() ? folded : patch,
                    folded,
                    pair.target(row),
                    row < pair.scanned() ? 1 : lesionWeight(patch, level));
            features.measure(patch, pair.sliceNoise(row), example.features);
            examples.add(example);
        }
        return examples;
    }

    /**
     * 8 / (1 + patch mean / body median)², beside 1 for a patch as scanned. Errors thus count relative to the uptake, and
     * faint lesions in the lung as much as bright ones.
     */
    private static double lesionWeight(float[] patch, double level) {
        double sum = 0;
        for (float value : patch) {
            sum += value;
        }
        double relative = level > 0 ? 1 + Math.abs(sum) / patch.length / level : 1;
        return LESION_WEIGHT / (relative * relative);
    }

    private static Node tree(List<List<Example>> patients, IqtSettings settings, Seed seed) {
        UniformRandomProvider random = seed.random();
        ListSampler.shuffle(random, patients);
        int fitted = settings.regressor() == Regressor.LINEAR ? patients.size() : (patients.size() + 1) / 2;
        int most = settings.regressor() == Regressor.FOREST ? IN_FOREST : ALONE;
        List<Example> fitting = sample(patients.subList(0, fitted), most, random);
        int needed = Grower.PER_COEFFICIENT * (fitting.get(0).inputs.length + 1);
        if (fitting.size() < needed) {
            throw new InputException("the images give " + fitting.size() + " patches to fit, but a patch of "
                    + settings.patch() + " needs " + needed + ". Add pairs, or choose a smaller patch.");
        }
        List<Example> validating = sample(patients.subList(fitted, patients.size()), most, random);
        return new Grower(settings, fitting, validating).grow();
    }

    private static List<Example> sample(List<List<Example>> patients, int most, UniformRandomProvider random) {
        List<Example> all = new ArrayList<>();
        patients.forEach(all::addAll);
        ListSampler.shuffle(random, all);
        return all.subList(0, Math.min(most, all.size()));
    }
}
