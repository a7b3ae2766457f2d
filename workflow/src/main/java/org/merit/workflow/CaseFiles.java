package org.merit.workflow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.io.OutputFiles;
import org.merit.io.image.ImageTarget;

/** Names the files that a command writes for each case. */
public final class CaseFiles {
    private static final List<String> FORMATS = List.of("nii.gz", "nii", "nrrd", "hv", "dicom");

    private CaseFiles() {}

    /** Where each case's image goes in a folder, once it is known that all can be written and none replaces an input. */
    static Function<Cohort.Case, ImageTarget> images(List<Cohort.Case> cases, Path folder, String format) {
        if (!FORMATS.contains(format)) {
            throw new InputException("--format cannot be '" + format + "'. " + Spelling.suggestion(format, FORMATS));
        }
        OutputFiles.checkFolder(folder);
        Map<String, String> names = names(cases);
        Function<Cohort.Case, ImageTarget> targets = subject -> new ImageTarget(
                folder.resolve(names.get(subject.id()) + "." + (format.equals("dicom") ? "dcm" : format)));
        List<Path> inputs = cases.stream()
                .flatMap(subject -> Stream.of(subject.image(), subject.mask()))
                .filter(file -> file != null && Files.exists(file))
                .toList();
        cases.forEach(subject -> targets.apply(subject).check(inputs));
        return targets;
    }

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
