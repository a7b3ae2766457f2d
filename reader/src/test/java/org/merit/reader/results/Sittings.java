package org.merit.reader.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Design;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Slot;
import org.merit.reader.design.Task;
import org.merit.reader.store.Reader;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Saved;
import org.merit.reader.store.Store;
import org.merit.reader.store.Turn;

/** Readers who answer by a rule, straight into a store. */
public final class Sittings {
    public static final int ALL = Integer.MAX_VALUE;

    private Sittings() {}

    /** Invites a person who reads everything. */
    public static Reader read(Store store, String study, String name, BiFunction<Item, Slot, Answer> rule) {
        return read(store, store.readers().invite(study, name, false).reader(), ALL, rule);
    }

    /** Answers so many turns, or up to a washout or the end. */
    public static Reader read(Store store, Reader reader, int turns, BiFunction<Item, Slot, Answer> rule) {
        List<Item> items = store.studies().items(reader.studyId());
        for (int n = 0; n < turns; n++) {
            Turn turn = store.turns().standing(reader).current();
            if (turn == null
                    || store.turns()
                                    .save(
                                            reader,
                                            turn.key(),
                                            rule.apply(items.get(turn.slot().item()), turn.slot()))
                            != Saved.STORED) {
                break;
            }
        }
        return reader;
    }

    /** The n of {@code case-n}. */
    public static int number(Item item) {
        return Integer.parseInt(item.caseId().replaceAll("\\D", ""));
    }

    public static Answer rated(int rating) {
        return new Answer(null, rating, List.of(), null, "", 1000L * rating);
    }

    public static Answer chose(int place, int confidence) {
        return new Answer(place, confidence, List.of(), null, "", 2000);
    }

    public static Answer marked(Answer.Mark... marks) {
        return new Answer(null, null, List.of(marks), null, "", 3000);
    }

    /** A mark so far along x from a lesion, as the reader's page would send it. */
    public static Answer.Mark near(Item item, int lesion, double offsetMm, int rating, @Nullable Double measurement) {
        Vec3 seen =
                item.lesions().get(lesion).centreMm().minus(item.images().get(0).originMm());
        return new Answer.Mark(seen.plus(new Vec3(offsetMm, 0, 0)), rating, measurement);
    }

    /** A mark far from every lesion of {@link SampleStudies}. */
    public static Answer.Mark astray(int rating) {
        return new Answer.Mark(new Vec3(28, 26, -25), rating, 5.0);
    }

    /** Answers of any paradigm that are often right, and the same for the same seed. */
    public static BiFunction<Item, Slot, Answer> byChance(Kind kind, long seed) {
        Random random = new Random(seed);
        return (item, slot) -> {
            boolean sees = random.nextDouble() < (item.method().endsWith("a") ? 0.8 : 0.6);
            int rating = (sees && item.diseased() ? 3 : 1) + random.nextInt(3);
            List<Answer.Mark> marks = new ArrayList<>();
            for (int n = 0; sees && n < 2 * item.lesions().size(); n++) {
                marks.add(near(
                        item, n / 2, 12 * random.nextDouble(), 2 + random.nextInt(4), 8 + 6 * random.nextDouble()));
            }
            if (random.nextBoolean() || kind == Kind.LROC) {
                marks.add(astray(1 + random.nextInt(3)));
            }
            return switch (kind) {
                case AFC -> chose(slot.order().indexOf(sees ? 0 : 1), rating);
                case ROC -> rated(rating);
                case LROC -> marked(marks.get(0));
                case FROC -> marked(marks.toArray(Answer.Mark[]::new));
            };
        };
    }

    /** The draft with a measurement for each mark. */
    public static Draft measuring(Draft draft, String utility) {
        Task old = draft.design().task();
        return with(
                draft,
                new Task(
                        old.kind(),
                        old.question(),
                        old.scale(),
                        1,
                        false,
                        10,
                        new Measurement("Diameter in mm", utility),
                        true));
    }

    public static Draft with(Draft draft, Task task) {
        Design old = draft.design();
        return SampleStudies.with(
                draft, new Design(old.name(), old.title(), old.instructions(), task, old.display(), old.plan()));
    }

    /** The draft with each item changed. */
    public static Draft each(Draft draft, UnaryOperator<Item> change) {
        return new Draft(draft.design(), draft.items().stream().map(change).toList(), draft.warnings());
    }
}
