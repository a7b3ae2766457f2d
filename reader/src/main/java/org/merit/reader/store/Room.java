package org.merit.reader.store;

import java.util.function.LongSupplier;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** The free space of a data folder's disk. Images leave some of it, so that readers' answers can still be saved. */
record Room(LongSupplier freeBytes) {
    static final long RESERVE_BYTES = 100_000_000;

    void require(long imageBytes) {
        long free = freeBytes.getAsLong();
        // Zero is also the answer of a file system that cannot tell.
        if (free > 0 && imageBytes > 0 && free - RESERVE_BYTES < imageBytes) {
            throw new InputException("The images need " + gb(imageBytes) + " more, but the data folder's disk has "
                    + gb(free) + " free, of which " + gb(RESERVE_BYTES)
                    + " is kept for answers. Make room, crop the images, or use another disk.");
        }
    }

    private static String gb(long bytes) {
        return Numbers.rounded(bytes / 1e9, 3) + " GB";
    }
}
