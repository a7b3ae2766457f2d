package org.merit.trial.analysis;

import java.util.List;
import java.util.Optional;
import org.merit.measure.Measure;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Quantity.Regional;
import org.merit.trial.study.RegionsTask;
import org.merit.trial.study.Study;

/** A figure of the task regions. Its stratum is a region, so lesions' sizes do not divide it. */
public final class RegionAccuracy extends Measured {
    private final Regional regional;
    private final boolean judged;

    RegionAccuracy(Study study, List<Pair> pairs, Figure kind, Regional regional, RegionReadings readings) {
        super(study, study.compare().reference(), pairs, kind, (arm, stratum) -> readings.repeats(kind, arm, regional));
        this.regional = regional;
        judged = !regional.isAll() && new Regional(Regional.ALL, regional.reference()).equals(readings.leading());
    }

    public Regional regional() {
        return regional;
    }

    @Override
    public String task() {
        return RegionsTask.NAME;
    }

    @Override
    public String label() {
        return Quantity.of(regional).label();
    }

    @Override
    public Optional<Quantity> measured() {
        return Optional.of(Quantity.of(regional));
    }

    /** Each region's leading measure has the margin of SUVmean. Their average has none, as biases cancel in it. */
    @Override
    public Optional<Double> margin() {
        return judged ? study.compare().margin(kind(), Measure.SUV_MEAN) : Optional.empty();
    }
}
