package org.merit.reader.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Design;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Kind;
import org.merit.reader.reading.State;
import org.merit.reader.results.StudyAnalysis;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.Reader;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;

class DemoTest {
    @TempDir
    Path folder;

    @Test
    void everyStartGivesUnusedLinksAndHarmsNothing() throws IOException {
        try (Store store = Store.open(folder)) {
            Draft sample = SampleStudies.draft(store, Kind.ROC, 1, 0, 4);
            Design plain = sample.design();
            Study own = store.studies()
                    .create(SampleStudies.with(
                            sample,
                            new Design(
                                    "Demo: forced choice",
                                    plain.title(),
                                    "Mine",
                                    plain.task(),
                                    plain.display(),
                                    plain.plan())));
            List<Invitation> first = Demo.fill(store);
            assertThat(first)
                    .extracting(visitor -> store.studies()
                            .get(visitor.reader().studyId())
                            .design()
                            .task()
                            .kind())
                    .containsExactly(Kind.FROC, Kind.AFC, Kind.ROC);
            assertThat(store.studies().list())
                    .hasSize(4)
                    .allMatch(study -> study.warnings().isEmpty());
            try (Stream<Path> files = Files.walk(folder)) {
                assertThat(files.mapToLong(file -> file.toFile().length()).sum())
                        .isLessThan(150_000_000);
            }

            Reader visitor = first.get(0).reader();
            Table scripted = report(store, visitor).table("figures");
            Seat seat = Seat.atDesk(store, visitor);
            State state = seat.start();
            for (int n = 0; n < 6; n++) {
                state = markNothing(seat, state);
            }
            List<Study> before = store.studies().list();
            List<Invitation> second = Demo.fill(store);
            assertThat(store.studies().list()).isEqualTo(before).contains(own);
            assertThat(store.readers().progress(own.id())).isEmpty();
            assertThat(second)
                    .extracting(one -> one.reader().name())
                    .containsExactly("Visitor 2", "Visitor 1", "Visitor 1");
            assertThat(second)
                    .allMatch(one ->
                            !store.readers().byToken(one.token()).orElseThrow().started());
            assertThat(store.readers().byToken(first.get(0).token())).isPresent();
            assertThat(report(store, visitor).table("figures")).isEqualTo(scripted);
            first.forEach(one -> assertThat(report(store, one.reader()).title()).contains("scripted"));

            while (state.current() != null) {
                state = markNothing(seat, state);
            }
            // With no marks at all, every lesion ties with every normal case.
            Result alone = report(store, visitor);
            assertThat(alone.table("figures").number(0, "estimate")).isCloseTo(0.5, within(1e-12));
            assertThat(alone.warnings()).anyMatch(warning -> warning.contains("Scripted readers are left out"));
        }
    }

    private static State markNothing(Seat seat, State state) {
        return seat.answer(Objects.requireNonNull(state.current()), new Answer(null, null, List.of(), null, "", 900));
    }

    private static Result report(Store store, Reader reader) {
        return StudyAnalysis.run(store, reader.studyId(), Workers.ONE, Progress.NONE);
    }
}
