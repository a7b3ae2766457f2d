package org.merit.learn.iqt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.merit.learn.iqt.SplitSearch.Split;

/**
 * Grows one tree. A node's best split is kept only if it lowers the squared error of the validation examples there
 * by more than rounding: at once in the plain method, and with the splits below it in the other. Only the smaller child's sums are added up: the other's follow by subtraction.
 */
final class Grower {
    static final int PER_COEFFICIENT = 10;
    private static final int MAX_DEPTH = 20;
    /** A variance below this share of the target's mean square is rounding. */
    private static final double ROUNDING = 1e-10;

    private final Folding folding;
    private final int[] features;
    private final int inputs;
    private final boolean looksAhead;
    private final double varianceFloor;
    private final Part root;

    /** The examples that reach a node, and its fit. */
    private static final class Part {
        final List<Example> fitting;
        final List<Example> validating;
        final Moments moments;
        final double[] coefficients;
        /** Of the validation examples: under its own fit, and later under the tree grown from it. */
        double error;

        Part(List<Example> fitting, List<Example> validating, Moments moments) {
            this.fitting = fitting;
            this.validating = validating;
            this.moments = moments;
            this.coefficients = moments.coefficients();
            double sum = 0;
            for (Example example : validating) {
                double residual = example.root * example.residual(coefficients);
                sum += residual * residual;
            }
            this.error = sum;
        }
    }

    /** The examples must be in random order. With none to validate, the tree is its root. */
    Grower(IqtSettings settings, List<Example> fitting, List<Example> validating) {
        folding = new Folding(settings.patch());
        features = Features.tried(settings);
        looksAhead = settings.preserveSuv();
        inputs = fitting.get(0).inputs.length;
        root = new Part(fitting, validating, moments(fitting));
        varianceFloor = Math.max(ROUNDING * root.moments.meanSquare(), 1e-60);
    }

    Node grow() {
        return grow(root, 0);
    }

    private Node grow(Part part, int depth) {
        int least = PER_COEFFICIENT * (inputs + 1);
        if (depth == MAX_DEPTH || part.validating.isEmpty() || part.fitting.size() < 2 * least) {
            return leaf(part);
        }
        Split split = new SplitSearch(part.fitting, part.coefficients, least, varianceFloor).best(features);
        if (split == null) {
            return leaf(part);
        }
        List<List<Example>> fitting = divide(part.fitting, split);
        int smaller = fitting.get(0).size() <= fitting.get(1).size() ? 0 : 1;
        if (fitting.get(smaller).size() < least) {
            return leaf(part);
        }
        List<List<Example>> validating = divide(part.validating, split);
        Moments added = moments(fitting.get(smaller));
        Moments rest = part.moments.minus(added);
        Part left = new Part(fitting.get(0), validating.get(0), smaller == 0 ? added : rest);
        Part right = new Part(fitting.get(1), validating.get(1), smaller == 0 ? rest : added);
        double needed = part.error - varianceFloor * part.validating.size();
        if (!looksAhead && !(left.error + right.error < needed)) {
            return leaf(part);
        }
        Node branch =
                new Node.Branch(split.feature(), split.threshold(), grow(left, depth + 1), grow(right, depth + 1));
        if (!(left.error + right.error < needed)) {
            return leaf(part);
        }
        part.error = left.error + right.error;
        return branch;
    }

    private static List<List<Example>> divide(List<Example> examples, Split split) {
        List<List<Example>> sides = List.of(new ArrayList<>(), new ArrayList<>());
        for (Example example : examples) {
            sides.get(split.isLeft(example) ? 0 : 1).add(example);
        }
        return sides;
    }

    private Moments moments(List<Example> examples) {
        Moments moments = new Moments(inputs);
        for (Example example : examples) {
            moments.add(example.inputs, example.target, example.root);
        }
        return moments;
    }

    private Node leaf(Part part) {
        Example any = part.fitting.get(0);
        double[] whole = any.inputs == any.folded ? folding.unfold(part.coefficients) : part.coefficients;
        return new Node.Leaf(
                (float) whole[0],
                Arrays.stream(whole).skip(1).mapToObj(w -> (float) w).toList(),
                Math.max(part.moments.variance(), varianceFloor));
    }
}
