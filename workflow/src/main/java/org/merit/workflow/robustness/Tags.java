package org.merit.workflow.robustness;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import org.merit.measure.radiomics.feature.Family;

/** What a feature's tag tells of it, with or without a filter's name before it. */
final class Tags {
    private static final Pattern SIZE = Pattern.compile(
            "(?i)(.+_)?(morph_(volume|vol_approx|area_mesh|av|diam|pca_\\w+_axis|integ_int)|stat_energy)");
    private static final Pattern OUTLINE = Pattern.compile(
            "(?i)morph_(comp_[12]|sph_dispr|a?sphericity|pca_elongation|pca_flatness|(vol|area)_dens_\\w+)");
    private static final Pattern COUNT = Pattern.compile("(?i)(.+_)?(rlm|szm|dzm|ngl)_(gl|rl|zs|zd|dc)nu_(?!norm).*");
    private static final Pattern SIGNED = Pattern.compile("(?i).*(skew|kurt|clust_?shade|moran).*");

    private Tags() {}

    /** Whether it is a size, or a sum over the voxels' values. */
    static boolean isSize(String tag) {
        return SIZE.matcher(tag).matches();
    }

    /** Whether it describes the outline alone, whatever its size. */
    static boolean isOutline(String tag) {
        return OUTLINE.matcher(tag).matches();
    }

    /** Whether it is a non-uniformity that is not divided by the number of runs, zones or voxels. */
    static boolean isCount(String tag) {
        return COUNT.matcher(tag).matches();
    }

    /** Whether zero is an ordinary value of it, with others on both sides. */
    static boolean isSigned(String tag) {
        return SIGNED.matcher(tag).matches();
    }

    /** The family's name, or "other". */
    static String family(String tag) {
        String padded = "_" + tag.toLowerCase(Locale.ROOT);
        return Arrays.stream(Family.values())
                .filter(family -> padded.contains("_" + family.tag() + "_"))
                .max(Comparator.comparingInt(family -> padded.lastIndexOf("_" + family.tag() + "_")))
                .map(Family::label)
                .orElse("other");
    }
}
