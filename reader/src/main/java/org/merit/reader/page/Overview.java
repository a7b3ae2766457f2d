package org.merit.reader.page;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Item;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;

/** A study's settings and cases at a glance. */
public record Overview(Design design, List<Item> items) {
    /** The cases of one block under one method. */
    public record Cases(String block, String method, int cases, long patients, long diseased, int lesions) {}

    public static String paradigm(Task task) {
        return switch (task.kind()) {
            case AFC -> task.alternatives() + "-alternative forced choice";
            case ROC -> "ROC";
            case LROC, FROC -> task.kind() + (task.measurement() == null ? "" : " with a measurement (EROC)");
        };
    }

    /** From label to value. */
    public Map<String, String> task() {
        Task task = design.task();
        Scale scale = task.scale();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Title", design.title());
        facts.put("Paradigm", paradigm(task) + (task.box() ? ", with a box" : ""));
        facts.put("Question", task.question());
        facts.put(
                "Scale",
                "%s (%s) to %s (%s)".formatted(scale.lowest(), scale.lowLabel(), scale.highest(), scale.highLabel()));
        if (task.kind().marked()) {
            facts.put("A mark counts", "within " + Numbers.plain(task.acceptanceRadiusMm()) + " mm of a centre");
        }
        Measurement measurement = task.measurement();
        if (measurement != null) {
            facts.put("Measurement", measurement.name() + ", scored by " + measurement.utility());
        }
        facts.put("Comments", task.comments() ? "Allowed" : "Not asked for");
        return facts;
    }

    /** From label to value. */
    public Map<String, String> viewAndPlan() {
        Display display = design.display();
        Plan plan = design.plan();
        Map<String, String> facts = new LinkedHashMap<>();
        String plane = display.plane().name().toLowerCase(Locale.ROOT);
        String view = switch (display.mode()) {
            case SLICE -> "One " + plane + " slice";
            case PLANES -> "Three fixed planes";
            case VOLUME -> "The whole volume";
        };
        facts.put(
                "View",
                view
                        + (display.fusion() ? ", PET/CT fusion" : "")
                        + (display.mip() ? ", projection" : "")
                        + (display.cue() ? ", place pointed out" : ""));
        String window = Numbers.plain(display.windowLow()) + " to " + Numbers.plain(display.windowHigh());
        facts.put(
                "Window",
                (window + " " + display.unit()).strip() + ", "
                        + display.colourMap().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                        + (display.windowLocked() ? ", locked" : ", adjustable"));
        facts.put("Design", plan.groups() == 1 ? "Fully crossed" : "Split plot, " + plan.groups() + " groups");
        facts.put("Washout", Numbers.plain(plan.washoutDays()) + (plan.washoutDays() == 1 ? " day" : " days"));
        facts.put("Break", "Suggested after " + plan.breakAfterMin() + " min");
        facts.put("Seed", Long.toString(plan.seed()));
        return facts;
    }

    /** Those of the test block. */
    public List<String> methods() {
        return items.stream()
                .filter(item -> item.block() == Block.TEST)
                .map(Item::method)
                .distinct()
                .toList();
    }

    public List<Cases> cases() {
        List<Cases> rows = new ArrayList<>();
        for (Block block : Block.values()) {
            items.stream()
                    .filter(item -> item.block() == block)
                    .collect(Collectors.groupingBy(Item::method, LinkedHashMap::new, Collectors.toList()))
                    .forEach((method, some) -> rows.add(new Cases(
                            block == Block.TRAINING ? "Training" : "Test",
                            method,
                            some.size(),
                            some.stream().map(Item::patient).distinct().count(),
                            some.stream().filter(Item::diseased).count(),
                            some.stream()
                                    .mapToInt(item -> item.lesions().size())
                                    .sum())));
        }
        return rows;
    }
}
