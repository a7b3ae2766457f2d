package org.merit.reader.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.merit.reader.design.Design;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;

/** Finds the changes to a study that would invalidate its answers: all but those to its name and its break. */
final class Changes {
    private static final Set<String> HARMLESS = Set.of("/name", "/plan/breakAfterMin");
    private static final int MOST_NAMED = 3;
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("/task/kind", "paradigm"),
            Map.entry("/task/acceptanceRadiusMm", "acceptance radius"),
            Map.entry("/display/mode", "view's mode"),
            Map.entry("/display/windowLow", "window"),
            Map.entry("/display/windowHigh", "window"),
            Map.entry("/display/windowLocked", "window's lock"),
            Map.entry("/display/colourMap", "colour map"),
            Map.entry("/display/mip", "MIP"),
            Map.entry("/plan/washoutDays", "washout"),
            Map.entry("/diseased", "truth"));

    private Changes() {}

    /** In the organiser's words. The order of the items does not matter. */
    static List<String> harmful(Design design, List<Item> items, Draft draft) {
        List<String> found = new ArrayList<>();
        differences("", Json.tree(design), Json.tree(draft.design())).forEach(word -> found.add("the " + word));
        Map<List<String>, Item> left = new LinkedHashMap<>();
        items.forEach(item -> left.put(key(item), item));
        List<String> cases = new ArrayList<>();
        for (Item item : draft.items()) {
            Item old = left.remove(key(item));
            if (old == null) {
                cases.add(name(item) + " (added)");
            } else if (!old.equals(item)) {
                cases.add(
                        name(item) + " (" + String.join(", ", differences("", Json.tree(old), Json.tree(item))) + ")");
            }
        }
        left.values().forEach(item -> cases.add(name(item) + " (removed)"));
        found.addAll(cases.subList(0, Math.min(MOST_NAMED, cases.size())));
        if (cases.size() > MOST_NAMED) {
            found.add((cases.size() - MOST_NAMED) + " more among the cases");
        }
        return found;
    }

    /** Walks the stored forms, so that a setting added later is guarded without being listed here. */
    private static Set<String> differences(String path, JsonNode old, JsonNode now) {
        Set<String> words = new LinkedHashSet<>();
        if (old.equals(now) || HARMLESS.contains(path)) {
            return words;
        }
        int last = path.lastIndexOf('/');
        if (old.isObject() && last <= 0) {
            old.fieldNames()
                    .forEachRemaining(key -> words.addAll(differences(path + "/" + key, old.path(key), now.path(key))));
        } else {
            words.add(WORDS.getOrDefault(path, path.substring(last + 1)));
        }
        return words;
    }

    private static List<String> key(Item item) {
        return List.of(item.caseId(), item.method());
    }

    private static String name(Item item) {
        return "case " + item.caseId() + " under " + item.method();
    }
}
