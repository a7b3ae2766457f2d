package org.merit.reader.store;

import java.nio.file.Files;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.merit.core.InputException;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Shown;
import org.merit.reader.schedule.Schedule;

/** The studies of a data folder. An unknown id is an {@link InputException}. */
public final class Studies {
    private final Database database;
    private final ImageShelf images;
    private final Clock clock;

    Studies(Database database, ImageShelf images, Clock clock) {
        this.database = database;
        this.images = images;
        this.clock = clock;
    }

    /** Stores a study, which is open at once. Its images must be on the shelf. */
    public Study create(Draft draft) {
        check(draft);
        return database.write(sql -> {
            String id = Names.slug(draft.design().name(), StudyRows.ids(sql));
            sql.execute(
                    "INSERT INTO study VALUES (?, ?, ?, 1, ?)",
                    id,
                    Json.write(draft.design()),
                    Json.write(draft.warnings()),
                    clock.millis());
            insertItems(sql, id, draft.items());
            return StudyRows.get(sql, id);
        });
    }

    /**
     * Changes a study, which keeps its id and its readers' links. Without answers anything may change, and every
     * reader starts anew. With answers only the name and the break may.
     */
    public Study update(String id, Draft draft) {
        Schedule schedule = check(draft);
        return database.write(sql -> {
            Study old = StudyRows.get(sql, id);
            if (old.answers() == 0) {
                removeItems(sql, id);
                insertItems(sql, id, draft.items());
                Seating.renewAll(sql, id, schedule);
            } else {
                List<String> harmful = Changes.harmful(old.design(), StudyRows.items(sql, id), draft);
                if (!harmful.isEmpty()) {
                    throw new InputException(hasAnswers(old) + ", so only its name and the time before a break may"
                            + " change. These differ: " + String.join("; ", harmful)
                            + ". Undo that, or create a new study.");
                }
            }
            sql.execute(
                    "UPDATE study SET design = ?, warnings = ? WHERE id = ?",
                    Json.write(draft.design()),
                    Json.write(draft.warnings()),
                    id);
            return StudyRows.get(sql, id);
        });
    }

    public Study get(String id) {
        return database.read(sql -> StudyRows.get(sql, id));
    }

    public Terms terms(String id) {
        return database.read(sql -> StudyRows.terms(sql, id));
    }

    /** Oldest first. */
    public List<Study> list() {
        return database.read(StudyRows::all);
    }

    public List<Item> items(String id) {
        return database.read(sql -> StudyRows.items(sql, id));
    }

    public Item item(String id, int index) {
        return database.read(sql -> sql.select("SELECT content FROM item WHERE study = ? AND number = ?", id, index)
                .map((row, context) -> Json.read(row.getString(1), Item.class))
                .findOne()
                .orElseThrow(() -> new InputException("The study '" + id + "' has no item " + index + ".")));
    }

    /** A closed study takes no answers, except those of a preview. */
    public void setOpen(String id, boolean open) {
        database.change(sql -> {
            StudyRows.design(sql, id);
            sql.execute("UPDATE study SET open = ? WHERE id = ?", open, id);
        });
    }

    /** Removes a study with its readers, unless it has answers. */
    public void delete(String id) {
        database.change(sql -> {
            Study study = StudyRows.get(sql, id);
            if (study.answers() > 0) {
                throw new InputException(hasAnswers(study) + ", so it cannot be deleted. Close it instead.");
            }
            removeItems(sql, id);
            sql.execute("DELETE FROM study WHERE id = ?", id);
        });
    }

    /** A study that cannot be scheduled is refused now, not at its first invitation. */
    private static Schedule check(Draft draft) {
        int alternatives = draft.design().task().alternatives();
        for (Item item : draft.items()) {
            if (item.images().size() != alternatives) {
                throw new InputException(
                        "Case " + item.caseId() + " has " + item.images().size() + " images under " + item.method()
                                + ", but the task shows " + alternatives + ".");
            }
        }
        return new Schedule(draft.items(), draft.design().plan());
    }

    private static String hasAnswers(Study study) {
        return "The study '" + study.id() + "' has " + study.answers()
                + (study.answers() == 1 ? " answer" : " answers");
    }

    private void insertItems(Handle sql, String id, List<Item> items) {
        Set<String> used = new HashSet<>();
        try (PreparedBatch batch = sql.prepareBatch("INSERT INTO item VALUES (?, ?, ?)")) {
            for (int number = 0; number < items.size(); number++) {
                batch.add(id, number, Json.write(items.get(number)));
                for (Shown shown : items.get(number).images()) {
                    used.add(shown.image());
                    Optional.ofNullable(shown.ct()).ifPresent(used::add);
                }
            }
            batch.execute();
        }
        for (String image : used) {
            if (!Files.exists(images.path(image))) {
                throw new InputException("An image of the study is no longer in the data folder. Import it again.");
            }
            sql.execute("INSERT INTO study_image VALUES (?, ?)", id, image);
        }
    }

    private void removeItems(Handle sql, String id) {
        sql.select("SELECT image FROM study_image WHERE study = ?", id)
                .mapTo(String.class)
                .forEach(images::renew);
        sql.execute("DELETE FROM study_image WHERE study = ?", id);
        sql.execute("DELETE FROM item WHERE study = ?", id);
    }
}
