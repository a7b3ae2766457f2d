package org.merit.reader.page;

import static org.merit.reader.page.Field.Type.CHECK;
import static org.merit.reader.page.Field.Type.CHOICE;
import static org.merit.reader.page.Field.Type.LINES;
import static org.merit.reader.page.Field.Type.NUMBER;
import static org.merit.reader.page.Field.Type.TEXT;

import java.util.List;

/** The settings of a study file, as a form. An empty field leaves its key out, and so gets the file's default. */
public final class StudyFields {
    private static final List<Field> TEXTS = List.of(
            Field.of("name", "Name", TEXT, "For you alone, so it may name the methods.")
                    .example("Does the denoiser help?"),
            Field.of("title", "Title for readers", TEXT, "Keep the methods out of it."),
            Field.of("instructions", "Instructions", LINES, "Shown first. Empty for ones that fit the task."));

    private static final List<Field> TASK = List.of(
            Field.of("paradigm", "Paradigm", CHOICE, "")
                    .option("roc", "ROC: rate each case")
                    .option("afc", "Forced choice: pick one of several images")
                    .option("lroc", "LROC: mark and rate the most suspicious place")
                    .option("froc", "FROC: mark and rate every suspicious place")
                    .option("eroc", "EROC: mark, rate and measure"),
            Field.of("question", "Question", TEXT, "Shown with every case. Empty for the paradigm's usual one."),
            Field.of(
                            "alternatives",
                            "Alternatives",
                            NUMBER,
                            "Images on one screen, from 2 to 9. Empty to follow the table.")
                    .only("afc"),
            Field.of("scale.highest", "Highest rating", NUMBER, "5 gives 1 to 5, and 100 gives 0 to 100.")
                    .example("5"),
            Field.of("scale.low", "Words at the low end", TEXT, "Empty for the usual ones."),
            Field.of("scale.high", "Words at the high end", TEXT, "Empty for the usual ones."),
            Field.of("acceptance_radius_mm", "Acceptance radius in mm", NUMBER, "A mark this near a centre finds it.")
                    .example("10")
                    .only("lroc", "froc", "eroc"),
            Field.of(
                            "measurement.name",
                            "Measurement",
                            TEXT,
                            "What readers give with each mark, such as Diameter in mm.")
                    .only("lroc", "eroc"),
            Field.of(
                            "measurement.utility",
                            "Utility",
                            TEXT,
                            "What an error costs. Others are within(2) and gaussian(1).")
                    .example("relative-within(0.2)")
                    .only("lroc", "eroc"),
            Field.of("measurement.truth", "Column of true values", TEXT, "In lesions.csv.")
                    .example("true_value")
                    .only("lroc", "eroc"),
            Field.of("box", "Readers may draw a box", CHECK, "").only("roc"),
            Field.of("comments", "Readers may add a comment", CHECK, ""));

    private static final List<Field> VIEW = List.of(
            Field.of("view.mode", "What readers see", CHOICE, "")
                    .option("", "The volume, or a 2D image")
                    .option("volume", "The whole volume")
                    .option("planes", "Three fixed planes")
                    .option("slice", "One slice"),
            Field.of("view.plane", "Main plane", CHOICE, "")
                    .option("", "Axial, or a 2D image's own")
                    .option("axial", "Axial")
                    .option("coronal", "Coronal")
                    .option("sagittal", "Sagittal"),
            Field.of("view.colour_map", "Colour map", CHOICE, "")
                    .option("inverse-grey", "Inverse grey")
                    .option("grey", "Grey")
                    .option("hot", "Hot")
                    .option("viridis", "Viridis"),
            Field.of("view.window.low", "Window from", NUMBER, "").example("0"),
            Field.of("view.window.high", "Window to", NUMBER, "Empty to take it from the images."),
            Field.of("view.units", "Units", TEXT, "Such as suv. Empty for the images' own."),
            Field.of("view.fusion", "PET/CT fusion", CHOICE, "")
                    .option("", "If every image has a CT")
                    .option("true", "Yes")
                    .option("false", "No"),
            Field.of("view.mip", "Maximum-intensity projection", CHOICE, "")
                    .option("", "With the whole volume")
                    .option("true", "Yes")
                    .option("false", "No"),
            Field.of("view.lock_window", "Lock the window", CHECK, ""),
            Field.of("view.cue", "Point out the place to judge", CHECK, "").only("roc", "afc"));

    private static final List<Field> DESIGN = List.of(
            Field.of("methods", "Methods to keep", TEXT, "With commas between. Empty for all."),
            Field.of("training", "Training patients", NUMBER, "Read with feedback. Not with a block column."),
            Field.of("design.groups", "Groups", NUMBER, "1: all read every case. More: a split plot.")
                    .example("1"),
            Field.of("design.washout_days", "Washout in days", NUMBER, "Between sessions, so that cases are forgotten.")
                    .example("14"),
            Field.of("design.break_after_min", "Suggest a break after, in minutes", NUMBER, "")
                    .example("40"),
            Field.of("design.seed", "Seed", NUMBER, "Fixes each reader's order.")
                    .example("1"));

    public static final List<Field.Group> GROUPS = List.of(
            new Field.Group("Name and instructions", TEXTS),
            new Field.Group("Task", TASK),
            new Field.Group("View", VIEW),
            new Field.Group("Design", DESIGN));

    public static final List<Field> ALL =
            GROUPS.stream().flatMap(group -> group.fields().stream()).toList();

    private StudyFields() {}
}
