package org.merit.measure.radiomics.texture;

import java.util.List;
import org.merit.measure.radiomics.feature.Family;

/**
 * The features of a matrix that counts things by grey level i and by a size j: a run's length, a zone's size or distance, or
 * a voxel's dependence. With p the matrix over its total n, they are, in order: the means of 1/j², j², 1/i², i², 1/(i²j²),
 * i²/j², j²/i² and i²j²; for i and then j, the sum of squared marginal probabilities times n, and without n; n over the
 * voxels visited; the variances of i and j; the entropy of p in bits; and the sum of p², which only dependence reports.
 */
final class Emphases {
    private static final List<String> RUN = names("sre lre lgre hgre srlge srhge lrlge lrhge"
            + " glnu glnu_norm rlnu rlnu_norm r_perc gl_var rl_var rl_entr");
    private static final List<String> SIZE = names("sze lze lgze hgze szlge szhge lzlge lzhge"
            + " glnu glnu_norm zsnu zsnu_norm z_perc gl_var zs_var zs_entr");
    private static final List<String> DISTANCE = names("sde lde lgze hgze sdlge sdhge ldlge ldhge"
            + " glnu glnu_norm zdnu zdnu_norm z_perc gl_var zd_var zd_entr");
    private static final List<String> DEPENDENCE = names("lde hde lgce hgce ldlge ldhge hdlge hdhge"
            + " glnu glnu_norm dcnu dcnu_norm dc_perc gl_var dc_var dc_entr dc_energy");

    private Emphases() {}

    private static List<String> names(String words) {
        return List.of(words.split(" "));
    }

    static List<String> names(Family family) {
        return switch (family) {
            case RLM -> RUN;
            case SZM -> SIZE;
            case DZM -> DISTANCE;
            case NGL -> DEPENDENCE;
            default -> throw new IllegalArgumentException(family + " has no emphases");
        };
    }

    /** Of the matrix that counts each voxel of the part whose size is not 0. */
    static double[] of(LevelBox box, int[] sizes, Part part) {
        int[] levels = box.levels();
        Tally tally = new Tally(box.levelCount(), Cells.largest(sizes, part.from(), part.to()), part.voxels());
        for (int v = part.from(); v < part.to(); v++) {
            tally.add(levels[v] * Integer.signum(sizes[v]), sizes[v], 1);
        }
        return of(tally.cells(), part.voxels());
    }

    /** Of a matrix that is not empty. */
    static double[] of(Cells matrix, long visits) {
        long[] byLevel = new long[matrix.lastRow() + 1];
        long[] bySize = new long[matrix.lastColumn() + 1];
        double smallLow = 0;
        double smallHigh = 0;
        double largeLow = 0;
        double largeHigh = 0;
        for (int c = 0; c < matrix.size(); c++) {
            int i = matrix.rows()[c];
            int j = matrix.columns()[c];
            long count = matrix.counts()[c];
            byLevel[i] += count;
            bySize[j] += count;
            double ii = (double) i * i;
            double jj = (double) j * j;
            smallLow += count / (ii * jj);
            smallHigh += count * ii / jj;
            largeLow += count * jj / ii;
            largeHigh += count * ii * jj;
        }
        Distribution level = new Distribution(byLevel);
        Distribution size = new Distribution(bySize);
        Distribution joint = new Distribution(matrix.counts());
        double n = joint.total();
        return new double[] {
            size.meanOf(j -> 1 / (j * j)),
            size.meanOf(j -> j * j),
            level.meanOf(i -> 1 / (i * i)),
            level.meanOf(i -> i * i),
            smallLow / n,
            smallHigh / n,
            largeLow / n,
            largeHigh / n,
            level.energy() * n,
            level.energy(),
            size.energy() * n,
            size.energy(),
            n / visits,
            level.variance(),
            size.variance(),
            joint.entropy(),
            joint.energy()
        };
    }
}
