package org.merit.reader.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.reader.results.Sittings.astray;
import static org.merit.reader.results.Sittings.chose;
import static org.merit.reader.results.Sittings.marked;
import static org.merit.reader.results.Sittings.near;
import static org.merit.reader.results.Sittings.number;
import static org.merit.reader.results.Sittings.rated;
import static org.merit.reader.results.Sittings.read;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Block;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;
import org.merit.reader.store.SampleStudies;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.workflow.observer.FigureChoice;

/** Figures worked out by hand. Odd cases are diseased, and in FROC case 3 has two lesions. Every origin is shifted. */
class StudyFiguresTest extends StoreTestBase {
    @Test
    void rocUsesTheTestBlockAlone() {
        String id = create(draft(Kind.ROC, 2, 2, 4));
        int[][] ratings = {{5, 3, 3, 1}, {2, 3, 4, 4}};
        read(
                store,
                id,
                "A",
                (item, slot) -> rated(
                        item.block() == Block.TRAINING
                                ? (item.diseased() ? 1 : 5)
                                : ratings[item.method().equals("method-a") ? 0 : 1][number(item) - 1]));
        read(store, id, "B", (item, slot) -> rated(item.method().equals("method-a") && item.diseased() ? 4 : 3));
        Result result = analyze(id);
        // A wins 3.5 and 1.5 of 4 pairs; B wins all, and then ties all.
        expect(result, "figures", (3.5 / 4 + 1) / 2, (1.5 / 4 + 0.5) / 2);
        assertThat(result.table("training").number(0, "auc")).isZero();
    }

    @Test
    void aChoiceGoesThroughTheOrderOnTheScreen() {
        Draft pairs = draft(Kind.AFC, 1, 0, 6);
        Draft triples = Sittings.each(
                pairs,
                item -> new Item(
                        item.caseId(),
                        item.method(),
                        item.patient(),
                        item.block(),
                        List.of(
                                item.images().get(0),
                                item.images().get(1),
                                item.images().get(1)),
                        true,
                        item.lesions()));
        String id = create(Sittings.with(
                triples, new Task(Kind.AFC, "Which?", new Scale(1, 5, "", ""), 3, false, 10, null, true)));
        read(store, id, "A", (item, slot) -> chose(slot.order().indexOf(number(item) == 2 ? 2 : 0), 4));
        read(store, id, "Left", (item, slot) -> chose(0, 1));
        Result result = analyze(id);
        expect(result, "readers", 5 / 6.0, 2 / 6.0);
        expect(result, "figures", 7 / 12.0);
        assertThat(result.settings()).containsEntry("alternatives", 3);
    }

    @Test
    void lrocCountsOnlyMarksInsideTheRadius() {
        String id = create(Sittings.measuring(draft(Kind.LROC, 1, 0, 6), "within(1)"));
        read(
                store,
                id,
                "A",
                (item, slot) -> marked(
                        switch (number(item)) {
                            case 1 -> near(item, 0, 10, 5, 12.5);
                            case 3 -> near(item, 0, 10.5, 5, 12.0);
                            case 5 -> near(item, 0, -3, 2, 14.0);
                            default -> astray(number(item) / 2);
                        }));
        Result result = analyze(id);
        // Against normals at 1, 2 and 3: case 1 wins 3, case 3 is missed, and case 5 wins 1.5 but is measured badly.
        expect(result, "marks_figures", 4.5 / 9);
        expect(result, "figures", 3.0 / 9);
    }

    private static Answer freeResponse(Item item) {
        return switch (number(item)) {
            case 1 ->
                marked(near(item, 0, 1, 2, 20.0), near(item, 0, 6, 4, 20.0), near(item, 0, 3, 4, 13.0), astray(5));
            case 2 -> marked(astray(1), astray(3));
            case 3 -> marked(near(item, 1, 0, 3, 7.0));
            default -> marked();
        };
    }

    @Test
    void frocCountsUnmarkedCasesAndReaders() {
        String id = create(draft(Kind.FROC, 1, 0, 4));
        read(store, id, "A", (item, slot) -> freeResponse(item));
        read(store, id, "Silent", (item, slot) -> marked());
        Result result = analyze(id);
        // The normals are 3 and unmarked. Case 1 wins 2; the halves of case 3 win 0.5 and 1.5. Silence ties all.
        expect(result, "reader_figures", (2 + 0.5 * 0.5 + 0.5 * 1.5) / 4, 0.5);
        assertThat(result.warnings()).noneMatch(text -> text.contains("no marks by"));
    }

    @Test
    void erocHasAUnitForEachLesionClusteredByPatient() {
        String id = create(Sittings.measuring(draft(Kind.FROC, 1, 0, 4), "absolute(4)"));
        read(store, id, "A", (item, slot) -> freeResponse(item));
        Result result = analyze(id);
        // Errors of 1 and 2 mm are worth 0.75 and 0.5, and the lesion that was not found nothing.
        expect(result, "figures", (2 * 0.75 + 1.5 * 0.5) / 6);
        expect(result, "eroc_parts", (2 + 0.5 + 1.5) / 6, (0.75 + 0.5) / 3);
        expect(result, "marks_figures", 0.75);
        assertThat(result.answer()).anyMatch(text -> text.contains("5 cases (2 normal, 3 diseased) from 4 patients"));
    }

    @ParameterizedTest
    @CsvSource({"FROC, afroc", "LROC, alroc"})
    void erocWithoutAUtilityIsTheFigureOfTheMarks(Kind kind, String figure) {
        String id = create(Sittings.measuring(draft(kind, 1, 0, 12), "one"));
        for (int seed = 0; seed < 4; seed++) {
            read(store, id, "R" + seed, Sittings.byChance(kind, seed));
        }
        AnalysisOptions marks = new AnalysisOptions(
                Readership.DEFAULT, true, FigureChoice.of(figure), MrmcOptions.DEFAULT, null, null, false);
        Result plain = StudyAnalysis.run(store, id, marks, new Workers(1), Progress.NONE);
        expect(analyze(id), "reader_figures", estimates(plain, "reader_figures"));
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aSplitPlotHoldsNobodyToCasesTheyDidNotSee(Kind kind) {
        String id = create(SampleStudies.with(draft(kind, 1, 0, 8), new Plan(3, 2, 0, 40)));
        for (String name : List.of("Lee, A", "Lee", "A", "(B); =1+1")) {
            read(store, id, name, (item, slot) -> switch (kind) {
                case AFC -> chose(slot.order().indexOf(0), 5);
                case ROC -> rated(item.diseased() ? 5 : 1);
                case LROC, FROC ->
                    item.diseased()
                            ? marked(IntStream.range(0, item.lesions().size())
                                    .mapToObj(n -> near(item, n, 0, 5, null))
                                    .toArray(Answer.Mark[]::new))
                            : kind == Kind.LROC ? marked(astray(1)) : marked();
            });
        }
        Result result = analyze(id);
        String readers = kind == Kind.AFC ? "readers" : "reader_figures";
        expect(result, readers, 1, 1, 1, 1);
        assertThat(column(result.table(readers), "reader"))
                .containsExactlyInAnyOrder("Lee, A", "Lee", "A", "(B); =1+1");
        assertThat(column(result.table("sessions"), "reads")).containsOnly(4);
        assertThat(result.warnings()).noneMatch(text -> text.contains("Reads are missing"));
    }

    @Test
    void aLesionNamedZeroIsOneEvenWithoutNormalCases() {
        Draft draft = Sittings.each(
                draft(Kind.FROC, 1, 0, 3),
                item -> new Item(
                        item.caseId(),
                        item.method(),
                        item.patient(),
                        item.block(),
                        item.images(),
                        true,
                        List.of(new Lesion("0", item.images().get(0).originMm(), 1, null))));
        String id = create(draft);
        read(store, id, "A", (item, slot) -> number(item) == 1 ? marked(astray(2)) : marked(near(item, 0, 0, 4, null)));
        // Against highest false marks of 2, none and none: two lesions win 3 each, and the missed one ties twice.
        expect(analyze(id), "figures", 7.0 / 9);
    }

    private static void expect(Result result, String table, double... expected) {
        assertThat(estimates(result, table)).containsExactly(expected, within(1e-12));
    }
}
