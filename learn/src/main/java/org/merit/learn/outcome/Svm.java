package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/**
 * A support vector machine with a Gaussian kernel, fitted by LIBSVM. The score is Σ wᵢ exp(−γ |x − vᵢ|²) + offset, and
 * is no probability.
 */
public record Svm(double gamma, double[][] vectors, double[] weights, double offset) implements Scorer {
    static {
        svm.svm_set_print_string_function(text -> {});
    }

    /** Each class's cost is scaled by n / (2 × its size), so that a rare class is not ignored. */
    static Svm fit(double[][] rows, boolean[] events, double cost, double gamma) {
        svm_problem problem = new svm_problem();
        problem.l = rows.length;
        problem.x = Arrays.stream(rows).map(Svm::nodes).toArray(svm_node[][]::new);
        problem.y = IntStream.range(0, rows.length)
                .mapToDouble(i -> events[i] ? 1 : -1)
                .toArray();
        double positives = Arrays.stream(problem.y).filter(y -> y > 0).count();
        svm_parameter settings = new svm_parameter();
        settings.svm_type = svm_parameter.C_SVC;
        settings.kernel_type = svm_parameter.RBF;
        settings.gamma = gamma;
        settings.C = cost;
        settings.eps = 1e-3;
        settings.cache_size = 100;
        settings.shrinking = 1;
        settings.nr_weight = 2;
        settings.weight_label = new int[] {1, -1};
        settings.weight = new double[] {rows.length / (2 * positives), rows.length / (2 * (rows.length - positives))};
        // LIBSVM puts the label +1 first, whatever the rows' order, so its decision value rises with risk.
        svm_model model = svm.svm_train(problem, settings);
        double[][] vectors =
                Arrays.stream(model.sv_indices).mapToObj(i -> rows[i - 1]).toArray(double[][]::new);
        return new Svm(gamma, vectors, model.sv_coef[0], -model.rho[0]);
    }

    @Override
    public double score(double[] features) {
        double sum = offset;
        for (int i = 0; i < vectors.length; i++) {
            double squares = 0;
            for (int j = 0; j < features.length; j++) {
                squares += (features[j] - vectors[i][j]) * (features[j] - vectors[i][j]);
            }
            sum += weights[i] * Math.exp(-gamma * squares);
        }
        return sum;
    }

    @Override
    public boolean takes(int features) {
        return weights.length == vectors.length && Arrays.stream(vectors).allMatch(v -> v.length == features);
    }

    private static svm_node[] nodes(double[] row) {
        svm_node[] nodes = new svm_node[row.length];
        for (int j = 0; j < row.length; j++) {
            nodes[j] = new svm_node();
            nodes[j].index = j + 1;
            nodes[j].value = row[j];
        }
        return nodes;
    }
}
