package org.merit.measure;

import java.util.Locale;

/** The quantities of an {@link Uptake}, by name. */
public enum Measure {
    SUV_MEAN("SUVmean", "SUV"),
    SUV_MAX("SUVmax", "SUV"),
    SUV_PEAK("SUVpeak", "SUV"),
    VOLUME_ML("Volume", "ml"),
    TLG("TLG", "g");

    private final String label;
    private final String unit;

    Measure(String label, String unit) {
        this.label = label;
        this.unit = unit;
    }

    public double of(Uptake uptake) {
        return switch (this) {
            case SUV_MEAN -> uptake.suvMean();
            case SUV_MAX -> uptake.suvMax();
            case SUV_PEAK -> uptake.suvPeak();
            case VOLUME_ML -> uptake.volumeMl();
            case TLG -> uptake.tlg();
        };
    }

    /** The name in study files and tables, such as {@code suv_mean}. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name in a sentence. */
    public String label() {
        return label;
    }

    public String unit() {
        return unit;
    }
}
