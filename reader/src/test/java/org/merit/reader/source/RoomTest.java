package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.reader.design.Draft;
import org.merit.reader.store.SmallDisk;
import org.merit.reader.store.Store;

class RoomTest {
    private static final long IMAGE_BYTES = 352 + 4 * 6 * 5 * 6;

    @Test
    void anImportThatTheDiskCannotHoldStopsAtItsFirstImage(@TempDir Path root) {
        Path data = root.resolve("data");
        try (Store store = SmallDisk.open(data, 4 * IMAGE_BYTES - 1)) {
            assertThatThrownBy(() -> read(root, store)).hasMessageContainingAll("The images need", "Make room");
            assertThat(SmallDisk.stored(data)).isEqualTo(IMAGE_BYTES);
            assertThatThrownBy(() -> store.images().put(new byte[(int) (3 * IMAGE_BYTES)]))
                    .hasMessageContaining("kept for answers");
        }
        try (Store store = SmallDisk.open(data, 4 * IMAGE_BYTES)) {
            read(root, store);
            // Neither a second attempt nor an update needs room again.
            String id = store.studies().create(read(root, store)).id();
            store.studies().update(id, read(root, store));
            assertThat(SmallDisk.stored(data)).isEqualTo(4 * IMAGE_BYTES);
        }
    }

    private static Draft read(Path root, Store store) {
        new Folder(root, store.images())
                .cases("case,truth,image | 1,1,a.nii | 2,1,b.nii | 3,0,c.nii | 4,0,d.nii")
                .file("study.yaml", "paradigm: roc | cases: cases.csv");
        return StudySource.read(root.resolve("study.yaml"), store.images(), Workers.ONE, Progress.NONE);
    }
}
