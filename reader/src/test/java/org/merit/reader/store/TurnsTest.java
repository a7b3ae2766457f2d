package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Kind;

class TurnsTest {
    @TempDir
    Path data;

    @Test
    void readsThrough() {
        try (Store store = Store.open(data)) {
            String id = store.studies()
                    .create(SampleStudies.draft(store, Kind.AFC, 2, 2, 4))
                    .id();
            Reader reader = store.readers().invite(id, "Ann", false).reader();
            Answer answer = new Answer(0, 3, List.of(new Answer.Mark(new Vec3(1, 2, 3), 2, null)), null, "", 5);
            for (int n = 0; n < 10; n++) {
                String key = Objects.requireNonNull(
                                store.turns().standing(reader).current())
                        .key();
                assertEquals(Saved.STORED, store.turns().save(reader, key, answer));
                assertEquals(Saved.REPEATED, store.turns().save(reader, key, answer));
            }
            assertEquals(
                    new Standing(null, null, 10, 10, 2, 4, 4, null),
                    store.turns().standing(reader));
            Backups.write(store, data.resolve("b.zip"));
            Backups.restore(store, data.resolve("b.zip"));
            assertThat(store.turns().recorded(id)).hasSize(10);
            assertEquals(50, store.readers().progress(id).get(0).readingMs());
        }
    }
}
