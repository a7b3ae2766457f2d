package org.merit.reader.organiser;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.page.Field;
import org.merit.reader.page.Form;
import org.merit.reader.page.Overview;
import org.merit.reader.page.StudyFields;
import org.merit.reader.source.UsualInstructions;
import org.merit.reader.store.Studies;
import org.merit.reader.store.Study;

/** Changes to a study that need no new images. The store has the last word on what answers allow. */
record EditRoutes(Pages pages) {
    private static final Set<String> ONLY_ON_IMPORT = Set.of("methods", "training", "measurement.truth");
    /** The images were cut by these, or the cases checked against them. */
    private static final Set<String> SETTLED = Set.of(
            "paradigm",
            "alternatives",
            "view.mode",
            "view.plane",
            "view.units",
            "view.fusion",
            "view.cue",
            "design.groups");
    /** A slice has no projection, and the import checked that its lesions lie within the radius of it. */
    private static final Set<String> OF_A_SLICE = Set.of("view.mip", "acceptance_radius_mm");

    private static final Set<String> HARMLESS = Set.of("name", "design.break_after_min");

    void addTo(Routes routes) {
        routes.get(Pages.STUDY + "/edit", ctx -> {
            Study study = pages.study(ctx);
            show(ctx, study, DesignForm.values(study.design()), null);
        });
        routes.post(Pages.STUDY + "/edit", this::save);
    }

    private void save(Context ctx) throws IOException {
        Study study = pages.study(ctx);
        Map<String, String> values = StudyForm.typed(ctx);
        // A form that was opened before the first answer still sends every field, and the store then refuses it.
        Set<String> kept = fixed(study, ctx.formParam("title") == null);
        DesignForm.values(study.design()).forEach((name, value) -> {
            if (kept.contains(name)) {
                values.put(name, value);
            }
        });
        try {
            Studies studies = pages.store().studies();
            Design typed = DesignForm.changed(study.design(), values);
            if (!typed.equals(study.design())) {
                List<Item> items = studies.items(study.id());
                Design design = study.answers() > 0 ? typed : UsualInstructions.renew(study.design(), typed, items);
                List<String> warnings = Rewording.warnings(study, design, new Overview(design, items).methods());
                studies.update(study.id(), new Draft(design, items, warnings));
            }
            Pages.goTo(ctx, Pages.address(study));
        } catch (InputException e) {
            if (study.answers() > 0) {
                DesignForm.values(study.design()).forEach((name, value) -> {
                    if (!HARMLESS.contains(name)) {
                        values.put(name, value);
                    }
                });
            }
            show(
                    ctx.status(HttpStatus.BAD_REQUEST),
                    study,
                    values,
                    StudyForm.inTermsOfForm(String.valueOf(e.getMessage())));
        }
    }

    private void show(Context ctx, Study study, Map<String, String> values, @Nullable String fault) {
        Set<String> absent = new HashSet<>(ONLY_ON_IMPORT);
        if (study.design().task().measurement() == null) {
            absent.addAll(List.of("measurement.name", "measurement.utility"));
        }
        Form form = new Form(values, fixed(study, study.answers() > 0), absent, fault);
        pages.show(ctx, "edit", Map.of("study", study, "form", form));
    }

    private static Set<String> fixed(Study study, boolean answered) {
        boolean slice = study.design().display().mode() == Display.Mode.SLICE;
        return StudyFields.ALL.stream()
                .map(Field::name)
                .filter(name -> answered
                        ? !HARMLESS.contains(name)
                        : SETTLED.contains(name) || (slice && OF_A_SLICE.contains(name)))
                .collect(Collectors.toSet());
    }
}
