package org.merit.io.pet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/** Where the bins of a layout lie in an Interfile data file. */
final class DiskOrder {
    /** Bins that are neighbours both in the file and in a view. */
    @FunctionalInterface
    interface Run {
        /** Bins from {@code first} in the file are those from {@code start} in {@code view[tofBin]}. */
        void take(long first, int tofBin, int start, int length);
    }

    private final SinogramLayout layout;
    private final boolean viewsOutsidePlanes;
    private final int[] tofBinAt;
    private final Map<Segment, Long> firstOfSegment = new HashMap<>();

    /**
     * @param stored the segments of {@code layout} in their order on disk
     * @param tofBinAt the TOF bin at each place on disk
     */
    DiskOrder(SinogramLayout layout, List<Segment> stored, boolean viewsOutsidePlanes, int[] tofBinAt) {
        this.layout = layout;
        this.viewsOutsidePlanes = viewsOutsidePlanes;
        this.tofBinAt = tofBinAt;
        long first = 0;
        for (Segment segment : stored) {
            firstOfSegment.put(segment, first);
            first += (long) segment.planes() * layout.views() * layout.radialBins();
        }
    }

    void forEachRun(int view, Run run) {
        int radial = layout.radialBins();
        long perTofBin = layout.bins() / layout.tofBins();
        for (int place = 0; place < tofBinAt.length; place++) {
            int start = 0;
            for (Segment segment : layout.segments()) {
                long first = place * perTofBin + Objects.requireNonNull(firstOfSegment.get(segment));
                int length = viewsOutsidePlanes ? segment.planes() * radial : radial;
                for (int done = 0; done < segment.planes() * radial; done += length) {
                    run.take(
                            first + (long) done * layout.views() + (long) view * length,
                            tofBinAt[place],
                            start + done,
                            length);
                }
                start += segment.planes() * radial;
            }
        }
    }
}
