package org.merit.trial.study;

import org.jspecify.annotations.Nullable;
import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;
import org.merit.trial.method.Recipe;

/**
 * One measure within one kind of outline.
 *
 * @param regional present for the task regions; otherwise it is of the lesions
 */
public record Quantity(
        Measure measure, Segmenter segmenter, @Nullable Regional regional) {
    /**
     * A region's mean uptake.
     *
     * @param region its name, or {@link #ALL}
     * @param reference the region whose uptake it is divided by, if any
     */
    public record Regional(String region, @Nullable String reference) {
        /** All of the task's regions together, which are averaged within a patient as lesions are. */
        public static final String ALL = "all";

        public boolean isAll() {
            return region.equals(ALL);
        }

        public String measureLabel() {
            return reference == null ? Measure.SUV_MEAN.label() : "SUVR";
        }

        public String regionLabel() {
            return isAll() ? "all regions" : region.replace('_', ' ');
        }
    }

    public Quantity(Measure measure, Segmenter segmenter) {
        this(measure, segmenter, null);
    }

    public static Quantity of(Regional regional) {
        return new Quantity(Measure.SUV_MEAN, new TrueOutline(), regional);
    }

    /** The volume of the true outline is right whatever the image. */
    boolean isExact() {
        return measure == Measure.VOLUME_ML && segmenter instanceof TrueOutline;
    }

    /** Whether a method has it. An estimator has a mean uptake alone, in the outlines that it is given or finds. */
    public boolean isGivenBy(Recipe recipe) {
        return recipe.makesImage()
                || (measure != Measure.SUV_MAX
                        && measure != Measure.SUV_PEAK
                        && recipe.estimatesRegions() == segmenter instanceof TrueOutline);
    }

    /** The measure's name in tables. */
    public String measureText() {
        return regional != null && regional.reference() != null ? "suvr" : measure.text();
    }

    /** Such as "SUVmean by true outline" or "SUVR in putamen". */
    public String label() {
        return regional == null
                ? measure.label() + " by " + segmenter.label()
                : regional.measureLabel() + " in " + regional.regionLabel();
    }
}
