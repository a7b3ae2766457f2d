package org.merit.reader.organiser;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;
import org.merit.reader.page.Field;
import org.merit.reader.page.StudyFields;
import org.merit.reader.source.Settings;

/** A stored study's settings as the form's values, and back. */
final class DesignForm {
    private DesignForm() {}

    static Map<String, String> values(Design design) {
        Task task = design.task();
        Display view = design.display();
        Plan plan = design.plan();
        Measurement measurement = task.measurement();
        Map<String, Object> values = new HashMap<>();
        values.put("name", design.name());
        values.put("title", design.title());
        values.put("instructions", design.instructions());
        values.put("paradigm", measurement != null && task.kind() == Kind.FROC ? "eroc" : task.kind());
        values.put("question", task.question());
        values.put("alternatives", task.alternatives());
        values.put("scale.highest", task.scale().highest());
        values.put("scale.low", task.scale().lowLabel());
        values.put("scale.high", task.scale().highLabel());
        values.put("acceptance_radius_mm", task.acceptanceRadiusMm());
        if (measurement != null) {
            values.put("measurement.name", measurement.name());
            values.put("measurement.utility", measurement.utility());
        }
        values.put("box", task.box());
        values.put("comments", task.comments());
        values.put("view.mode", view.mode());
        values.put("view.plane", view.plane());
        values.put("view.colour_map", view.colourMap());
        values.put("view.window.low", view.windowLow());
        values.put("view.window.high", view.windowHigh());
        values.put("view.units", view.unit());
        values.put("view.fusion", view.fusion());
        values.put("view.mip", view.mip());
        values.put("view.lock_window", view.windowLocked());
        values.put("view.cue", view.cue());
        values.put("design.groups", plan.groups());
        values.put("design.washout_days", plan.washoutDays());
        values.put("design.break_after_min", plan.breakAfterMin());
        values.put("design.seed", plan.seed());
        return values.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, entry -> text(entry.getValue())));
    }

    /** The design with the form's values, but for those that its stored images depend on. */
    static Design changed(Design old, Map<String, String> values) throws IOException {
        YamlBlock file = block(Yaml.parse(StudyForm.text(StudyForm.settings(values)), StudyForm.FILE), "");
        return new Design(
                Settings.line(file.get("name")),
                Settings.line(file.get("title")),
                file.has("instructions") ? Settings.instructions(file.get("instructions")) : "",
                task(old.task(), file),
                display(old.display(), block(file.get("view"), "view.")),
                Settings.plan(file.get("design"), old.plan()));
    }

    private static Task task(Task old, YamlBlock file) {
        YamlBlock scale = block(file.get("scale"), "scale.");
        int highest = Settings.highestRating(scale.get("highest"));
        int lowest = Settings.lowestRating(highest);
        YamlBlock measure = block(file.get("measurement"), "measurement.");
        YamlValue utility = measure.get("utility");
        return new Task(
                old.kind(),
                Settings.line(file.get("question")),
                new Scale(
                        highest == old.scale().highest() ? old.scale().lowest() : lowest,
                        highest,
                        Settings.line(scale.get("low")),
                        Settings.line(scale.get("high"))),
                old.alternatives(),
                file.get("box").flag(false),
                old.kind().marked() ? Settings.radiusMm(file.get("acceptance_radius_mm")) : old.acceptanceRadiusMm(),
                old.measurement() == null
                        ? null
                        : utility.locate(() -> new Measurement(Settings.line(measure.get("name")), utility.text())),
                file.get("comments").flag());
    }

    private static Display display(Display old, YamlBlock view) {
        YamlValue window = view.get("window");
        double[] ends = Settings.window(window);
        Display.ColourMap map = Settings.colourMap(view.get("colour_map"));
        return window.locate(() -> new Display(
                old.mode(),
                old.plane(),
                ends[0],
                ends[1],
                old.unit(),
                view.get("lock_window").flag(),
                map,
                old.fusion(),
                view.get("mip").flag(old.mode() == Display.Mode.VOLUME),
                old.cue()));
    }

    /** With the keys that the form has under this prefix. */
    private static YamlBlock block(YamlValue value, String prefix) {
        return value.block(StudyFields.ALL.stream()
                .map(Field::name)
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()).replaceFirst("\\..*", ""))
                .distinct()
                .toArray(String[]::new));
    }

    /** Numbers keep every digit, so that saving an untouched form changes nothing. */
    private static String text(Object value) {
        if (value instanceof Enum<?> choice) {
            return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return value instanceof Double ? YamlValue.canonical(value.toString()) : value.toString();
    }
}
