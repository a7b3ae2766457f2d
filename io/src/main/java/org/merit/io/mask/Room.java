package org.merit.io.mask;

import org.merit.core.InputException;
import org.merit.core.image.Grid;

/** Keeps one file's regions within a third of the memory, so that too many or too large ones are refused early. */
final class Room {
    private long voxelsLeft = Runtime.getRuntime().maxMemory() / 3 / Float.BYTES;

    /** Refuses a block that would not fit beside those that were kept. */
    Grid check(Grid block) {
        if (block.voxels() > voxelsLeft / 2) {
            throw new InputException("The regions need more memory than there is. Choose fewer with --label, and"
                    + " check that this is the mask and not the image.");
        }
        return block;
    }

    void keep(Grid block) {
        voxelsLeft -= block.voxels();
    }
}
