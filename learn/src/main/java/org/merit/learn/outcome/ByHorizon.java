package org.merit.learn.outcome;

/** A model of a binary outcome, fitted to whether patients who were followed over time had the event by a horizon. */
public record ByHorizon(double horizon, Scorer model) implements Scorer {
    @Override
    public double score(double[] features) {
        return model.score(features);
    }

    @Override
    public boolean takes(int features) {
        return horizon > 0 && model.takes(features);
    }
}
