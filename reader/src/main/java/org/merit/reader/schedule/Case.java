package org.merit.reader.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;

/**
 * A case with its screens.
 *
 * @param items an index into the study's items for each method, in an order that all cases of the block share
 */
record Case(String patient, boolean diseased, List<Integer> items) {
    /** The cases of a block, in an order that does not depend on the order of the items. */
    static List<Case> of(List<Item> items, Block block) {
        Map<String, Map<String, Integer>> cases = new TreeMap<>();
        Set<String> methods = new TreeSet<>();
        for (int index = 0; index < items.size(); index++) {
            Item item = items.get(index);
            if (item.block() == block) {
                methods.add(item.method());
                if (cases.computeIfAbsent(item.caseId(), id -> new TreeMap<>()).put(item.method(), index) != null) {
                    throw new InputException("Case " + item.caseId() + " is there twice under the method "
                            + item.method() + ". Remove one of the two.");
                }
            }
        }
        List<Case> found = new ArrayList<>();
        cases.forEach((id, screens) -> {
            if (screens.size() < methods.size()) {
                throw new InputException("Case " + id + " has the methods " + screens.keySet() + " but needs all of "
                        + methods + ". Add its missing images, or remove it.");
            }
            List<Integer> indices = List.copyOf(screens.values());
            Item first = items.get(indices.get(0));
            found.add(new Case(first.patient(), first.diseased(), indices));
        });
        return found;
    }

    static Collection<List<Case>> byPatient(List<Case> cases) {
        return cases.stream()
                .collect(Collectors.groupingBy(Case::patient, TreeMap::new, Collectors.toList()))
                .values();
    }
}
