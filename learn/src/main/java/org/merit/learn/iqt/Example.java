package org.merit.learn.iqt;

/** One patch, ready to be fitted. */
final class Example {
    /** What the linear maps take: the patch's voxels, or its folded sums. */
    final float[] inputs;

    final float[] folded;
    final float[] features = new float[Features.COUNT];
    final float target;
    /** The square root of its weight. */
    final float root;

    Example(float[] inputs, float[] folded, float target, double weight) {
        this.inputs = inputs;
        this.folded = folded;
        this.target = target;
        this.root = (float) Math.sqrt(weight);
    }

    double residual(double[] coefficients) {
        double even = coefficients[0];
        double odd = 0;
        int n = 0;
        for (; n + 1 < inputs.length; n += 2) {
            even += coefficients[n + 1] * inputs[n];
            odd += coefficients[n + 2] * inputs[n + 1];
        }
        return target - even - odd - (n < inputs.length ? coefficients[n + 1] * inputs[n] : 0);
    }
}
