package org.merit.learn.outcome;

import java.util.List;
import java.util.stream.Stream;
import org.merit.core.Seed;

/** The mean of trees. For a binary outcome that is a probability. */
public record RandomForest(List<Tree> trees) implements Scorer {
    public RandomForest {
        trees = List.copyOf(trees);
    }

    /** @param leaf the fewest rows of a tree's bootstrap sample in any leaf */
    static RandomForest fit(double[][] rows, double[] response, int leaf, int trees, Seed seed) {
        TreeGrower grower = new TreeGrower(rows, response, leaf, seed.random());
        return new RandomForest(Stream.generate(grower::next).limit(trees).toList());
    }

    @Override
    public double score(double[] features) {
        double sum = 0;
        for (Tree tree : trees) {
            sum += tree.score(features);
        }
        return sum / trees.size();
    }

    @Override
    public boolean takes(int features) {
        return !trees.isEmpty() && trees.stream().allMatch(tree -> tree.takes(features));
    }
}
