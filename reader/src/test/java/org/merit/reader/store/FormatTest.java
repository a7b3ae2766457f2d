package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Shown;

/** Every format that was ever released opens whole. Never rewrite a fixture: add the next with {@link FormatSample}. */
class FormatTest {
    private static final Clock LATER = Clock.fixed(FormatSample.TIME.plus(Duration.ofDays(14)), ZoneOffset.UTC);

    @TempDir
    Path data;

    static IntStream versions() {
        return IntStream.rangeClosed(1, Schema.VERSION);
    }

    private static Path fixture(int version) throws URISyntaxException {
        return Path.of(Objects.requireNonNull(FormatTest.class.getResource("format-" + version))
                .toURI());
    }

    @ParameterizedTest
    @MethodSource("versions")
    void aDataFolderOpens(int version) throws Exception {
        Path stored = fixture(version).resolve("data");
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, data.resolve(stored.relativize(file)));
            }
        }
        try (Store store = Store.open(data, LATER)) {
            assertWhole(store);
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    void aBackupRestores(int version) throws Exception {
        try (Store store = Store.open(data, LATER)) {
            Backups.restore(store, fixture(version).resolve("backup.zip"));
            assertWhole(store);
        }
    }

    private static void assertWhole(Store store) {
        Shown shown = store.studies().item("afc", 0).images().get(0);
        String ct = Objects.requireNonNull(shown.ct());
        assertThat(store.images().path(shown.image())).hasBinaryContent(FormatSample.IMAGE);
        assertThat(store.images().path(ct)).hasBinaryContent(FormatSample.CT);
        assertThat(store.organiser().passwordHash()).contains("a hash");
        for (Draft draft : FormatSample.drafts(shown.image(), ct)) {
            String id = draft.design().name().toLowerCase(Locale.ROOT);
            assertEquals(
                    new Study(id, draft.design(), draft.warnings(), !id.equals("roc"), FormatSample.TIME, 3),
                    store.studies().get(id));
            assertEquals(draft.items(), store.studies().items(id));
            Reader reader = store.readers().byToken("link-" + id).orElseThrow();
            assertEquals(new Reader(reader.id(), id, "Reader 1", 1, true, false, false, true), reader);
            assertThat(store.readers().progress(id))
                    .extracting(progress -> progress.reader().revoked())
                    .containsExactly(false, true);
            assertThat(store.turns().recorded(id)).extracting(Recorded::answer).containsOnly(FormatSample.ANSWER);

            store.studies().setOpen(id, true);
            Readings.answer(store, reader, 2);
            assertThat(store.turns().recorded(id))
                    .extracting(Recorded::item)
                    .containsExactlyInAnyOrderElementsOf(draft.items());
        }
    }
}
