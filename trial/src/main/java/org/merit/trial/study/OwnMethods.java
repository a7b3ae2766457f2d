package org.merit.trial.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.trial.method.JavaMethod;
import org.merit.trial.method.Method;
import org.merit.trial.method.Recipe;

/** Lets a program that uses Merit as a library put a method of its own into a study. */
public final class OwnMethods {
    private OwnMethods() {}

    /**
     * The study with one more method.
     *
     * @param from the name of the method whose image it starts from
     * @param method such as {@link JavaMethod#of(ImageMethod, String)} gives
     */
    public static Study add(Study study, String name, String from, Method.FromImage method) {
        List<String> names = study.methods().stream().map(Recipe::name).toList();
        if (name.isBlank() || names.contains(name)) {
            throw new InputException("A new method needs a name of its own, which '" + name + "' is not.");
        }
        if (!names.contains(from)) {
            throw new InputException("The study has no method '" + from + "'. " + Spelling.suggestion(from, names));
        }
        List<Recipe> methods = new ArrayList<>(study.methods());
        methods.add(new Recipe(name, methods.get(names.indexOf(from)), method));
        Map<String, List<DoseLevel>> doses = new HashMap<>(study.methodDoses());
        doses.put(name, study.doses(from));
        return new Study(
                study.name(),
                study.seed(),
                study.cohort(),
                study.protocol(),
                methods,
                doses,
                study.unsaved(),
                study.sweeps(),
                study.tasks(),
                study.compare(),
                study.inputs(),
                study.warnings());
    }
}
