package org.merit.reader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.merit.core.image.Vec3;
import org.merit.core.result.Plane;
import org.merit.io.InputFiles;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Task;

/** What the stored fixtures hold: every field and every enum constant of the JSON columns, with unlike values. */
final class FormatSample {
    static final Instant TIME = Instant.parse("2026-05-04T03:02:01Z");
    static final byte[] IMAGE = {1, 2, 3};
    static final byte[] CT = {4, 5};
    static final Answer ANSWER = new Answer(
            1,
            4,
            List.of(new Answer.Mark(new Vec3(1.5, -2, 3), 5, 7.25)),
            new Answer.Box(new Vec3(-1, -2, -3), new Vec3(4, 5, 6)),
            "Größe?\n\"=1\"",
            4321);

    private FormatSample() {}

    /** Writes the fixture of a new format into the folder that is the only argument. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        try (Store store = Store.open(folder.resolve("data"), Clock.fixed(TIME, ZoneOffset.UTC))) {
            store.organiser().setPasswordHash("a hash");
            for (Draft draft : drafts(store.images().put(IMAGE), store.images().put(CT))) {
                String id = store.studies().create(draft).id();
                Reader reader = store.readers().invite(id, "Reader 1", true).reader();
                store.readers().start(reader);
                store.database()
                        .change(sql -> sql.execute(
                                "UPDATE reader SET token_hash = ? WHERE id = ?",
                                InputFiles.sha256("link-" + id),
                                reader.id()));
                for (int n = 0; n < 3; n++) {
                    store.turns().save(reader, Readings.currentKey(store, reader), ANSWER);
                }
                store.readers().invite(id, "Reader 2", false);
                store.readers().revoke(id, "Reader 2");
                store.studies().setOpen(id, !id.equals("roc"));
            }
            Backups.write(store, folder.resolve("backup.zip"));
        }
        Files.delete(folder.resolve("data/merit.db.lock"));
    }

    static List<Draft> drafts(String image, String ct) {
        List<Shown> shown = List.of(
                new Shown(image, ct, new Vec3(10, 20, 30), new Vec3(-1, 2, 0.5)),
                new Shown(ct, null, Vec3.ZERO, Vec3.ZERO));
        return List.of(
                draft(Kind.AFC, Display.Mode.SLICE, Plane.AXIAL, Display.ColourMap.INVERSE_GREY, shown),
                draft(Kind.ROC, Display.Mode.PLANES, Plane.CORONAL, Display.ColourMap.GREY, shown.subList(1, 2)),
                draft(Kind.LROC, Display.Mode.VOLUME, Plane.SAGITTAL, Display.ColourMap.HOT, shown.subList(0, 1)),
                draft(Kind.FROC, Display.Mode.VOLUME, Plane.AXIAL, Display.ColourMap.VIRIDIS, shown.subList(0, 1)));
    }

    private static Draft draft(
            Kind kind, Display.Mode mode, Plane plane, Display.ColourMap colours, List<Shown> shown) {
        Task task = new Task(
                kind,
                "Where?",
                new Scale(0, 100, "Low", "High"),
                shown.size(),
                kind == Kind.ROC,
                12.5,
                kind == Kind.FROC ? new Measurement("Diameter", "relative-within(0.2)") : null,
                true);
        Display display = new Display(
                mode, plane, 0.5, 6, "SUV", true, colours, kind.marked(), kind == Kind.FROC, kind == Kind.AFC);
        List<Lesion> lesions =
                List.of(new Lesion("a", new Vec3(11, 22, 33), 0.75, 9.5), new Lesion("b", Vec3.ZERO, 0.25, null));
        List<Item> items = new ArrayList<>(List.of(new Item("t", "x", "p0", Block.TRAINING, shown, true, lesions)));
        for (String method : List.of("x", "y")) {
            items.add(new Item("c1", method, "p1", Block.TEST, shown, true, lesions));
            items.add(new Item("c2", method, "p2", Block.TEST, shown, kind == Kind.AFC, List.of()));
        }
        return new Draft(
                new Design(kind.name(), "Title", "Read.", task, display, new Plan(7, 1, 14, 30)),
                items,
                List.of("A warning."));
    }
}
