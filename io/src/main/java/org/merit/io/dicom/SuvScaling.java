package org.merit.io.dicom;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;

/** The factors that turn each slice of a stack into SUV, and where they came from. */
public final class SuvScaling {
    private final SuvKind kind;
    private final double[] factors;
    private final Map<String, Object> record;
    private final List<String> warnings;

    SuvScaling(SuvKind kind, double[] factors, Map<String, Object> record, List<String> warnings) {
        this.kind = kind;
        this.factors = factors;
        this.record = Collections.unmodifiableMap(record);
        this.warnings = List.copyOf(warnings);
    }

    public SuvKind kind() {
        return kind;
    }

    /** The factor, the rule and each time and measure that was used, as table cells. docs/suv.md lists them. */
    public Map<String, Object> record() {
        return record;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** {@link Unit#SUV} means body weight, so the other kinds have no unit of their own. */
    Unit unit() {
        return kind == SuvKind.BODY_WEIGHT ? Unit.SUV : Unit.UNKNOWN;
    }

    double factor(int slice) {
        return factors[slice];
    }
}
