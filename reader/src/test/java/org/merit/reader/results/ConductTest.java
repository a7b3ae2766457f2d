package org.merit.reader.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.reader.results.Sittings.astray;
import static org.merit.reader.results.Sittings.chose;
import static org.merit.reader.results.Sittings.marked;
import static org.merit.reader.results.Sittings.near;
import static org.merit.reader.results.Sittings.rated;
import static org.merit.reader.results.Sittings.read;

import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.merit.core.result.Block;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Slot;
import org.merit.reader.store.Reader;
import org.merit.reader.store.SampleStudies;

class ConductTest extends StoreTestBase {
    @Test
    void gapsAndTimesAreAsTheyHappened() {
        String id = create(SampleStudies.with(draft(Kind.ROC, 2, 0, 4), new Plan(1, 1, 14, 40)));
        BiFunction<Item, Slot, Answer> rule =
                (item, slot) -> rated(item.method().equals("method-a") ? Sittings.number(item) : 5);
        Reader reader = read(store, id, "A", rule);
        assertThat(column(StudyOverview.show(store, id, "study show").table("readers"), "status"))
                .containsExactly("washout");
        pass(Duration.ofDays(17));
        read(store, reader, Sittings.ALL, rule);
        Result result = analyze(id);
        assertThat(result.table("gaps").rows().get(0)).startsWith("A", 4, 17.0, 17.0);
        assertThat(column(result.table("sessions"), "reads")).containsExactly(4, 4);
        assertThat(result.table("reading_times").rows().get(1)).containsExactly("method-a", "A", 4, 2.5, 2.5, 4.0);
        assertThat(result.warnings()).noneMatch(text -> text.contains("remembered"));
        assertThat(result.all(Block.Paragraph.class))
                .anyMatch(paragraph -> paragraph.text().contains("at least 17 days apart"));
    }

    @Test
    void shortGapsAndFaultsOfBlindingAreWarnedOf() {
        Draft draft = draft(Kind.FROC, 2, 1, 2);
        String id = create(new Draft(draft.design(), draft.items(), List.of("The methods differ in their grids.")));
        read(
                store,
                id,
                "A",
                (item, slot) -> item.diseased()
                        ? marked(near(item, 0, 0, 5, null), near(item, 0, 2, 3, null), astray(2))
                        : marked());
        Result result = analyze(id);
        assertThat(result.warnings())
                .anyMatch(text -> text.contains("remembered"))
                .anyMatch(text -> text.endsWith("differ in their grids."));
        assertThat(result.table("training").rows().get(0)).containsExactly("A", 1, 1, 1L, 1L);
    }

    @Test
    void aReaderWhoAlwaysChoosesTheRightHandImageIsNamed() {
        String id = create(draft(Kind.AFC, 1, 0, 16));
        read(store, id, "Fair", (item, slot) -> chose(slot.order().indexOf(0), 3));
        read(store, id, "Lazy", (item, slot) -> chose(1, 3));
        Result result = analyze(id);
        Table sides = result.table("side_bias");
        assertThat(sides.number(0, "p")).isOne();
        assertThat(sides.rows().get(1)).startsWith("Lazy", 16, 8, 2, 16, 8);
        assertThat(sides.number(1, "p")).isCloseTo(2 / 256.0, within(1e-15));
        assertThat(result.warnings()).anyMatch(text -> text.startsWith("A side was favoured by Lazy (8 of 8"));
    }
}
