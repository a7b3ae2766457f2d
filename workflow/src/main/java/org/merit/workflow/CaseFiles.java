package org.merit.workflow;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.merit.core.InputException;

/** Names the files that a command writes for each case. */
public final class CaseFiles {
    private CaseFiles() {}

    /** Each id as a name that is safe on any system. Ids that would share one are refused. */
    public static Map<String, String> names(List<Cohort.Case> cases) {
        Map<String, String> names = new HashMap<>();
        Map<String, String> taken = new HashMap<>();
        for (Cohort.Case subject : cases) {
            String name = subject.id().replaceAll("[^A-Za-z0-9._-]|^[.-]", "_");
            String other = taken.put(name.toLowerCase(Locale.ROOT), subject.id());
            if (other != null) {
                throw new InputException("The files of the cases '" + other + "' and '" + subject.id()
                        + "' would share the name " + name + ". Give them ids that differ in a-z or 0-9.");
            }
            names.put(subject.id(), name);
        }
        return names;
    }
}
