package org.merit.workflow.harmonize;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.features.BatchColumns;
import org.merit.io.features.FeatureTable;
import org.merit.io.features.FeatureTables;
import org.merit.io.features.KeepList;
import org.merit.io.features.SavedComBat;
import org.merit.io.table.CsvTables;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.harmonize.BatchDesign;
import org.merit.stats.harmonize.ComBat;
import org.merit.stats.harmonize.ComBatModel;
import org.merit.stats.harmonize.Covariate;
import org.merit.stats.harmonize.Term;
import org.merit.workflow.comparison.Prose;

/** {@code merit harmonize}: fits ComBat on a table of features, or applies a saved model to one. */
public final class Harmonize {
    private Harmonize() {}

    /**
     * Fits ComBat and harmonises the same table.
     *
     * @param target where the harmonised table is written, if anywhere
     * @param modelTarget where the model is saved, if anywhere
     */
    public static Result fit(
            Path path, FitSettings settings, @Nullable Path target, @Nullable Path modelTarget, Workers workers) {
        FeatureTable all = FeatureTables.read(path, settings.features(), settings.roles());
        InputTable source = all.source();
        List<Path> inputs = Stream.of(source.file(), settings.keep())
                .filter(Objects::nonNull)
                .map(file -> Tables.isSheet(file) ? Objects.requireNonNull(file.getParent()) : file)
                .toList();
        checkTargets(inputs, target, modelTarget);
        BatchDesign design = BatchColumns.read(source, settings.batch(), settings.covariates(), settings.categorical());
        checkOutcome(source, design, settings.allowOutcome());
        checkMethods(all, design);
        FeatureTable table = settings.keep() == null ? all : all.keeping(kept(all, KeepList.read(settings.keep())));
        ComBatModel model =
                naming(source, () -> ComBat.fit(table.names(), table.values(), design, settings.options(), workers));
        if (model.features().stream().allMatch(fit -> fit.unchanged() != null)) {
            throw source.fault("no feature can be harmonised. For '"
                    + model.names().get(0) + "', " + model.features().get(0).unchanged() + ".");
        }
        SavedComBat saved = new SavedComBat(
                source.column(settings.batch()).heading(),
                all.names().stream().filter(name -> table.indexOf(name) < 0).toList(),
                model);
        Result.Builder result = start(inputs, saved).setting("fitted_here", true);
        harmonise(result, table, design, saved, true, target);
        if (modelTarget != null) {
            saved.write(modelTarget);
            result.answer("Saved the model as " + modelTarget + ". Apply it to other samples with --model.");
        }
        return result.build();
    }

    /**
     * Applies a saved model, with the table's own batches and covariates. Nothing is estimated from the table.
     *
     * @param batch the column of batches, or null if it has the heading that it had in fitting
     */
    public static Result apply(Path path, Path modelFile, @Nullable String batch, @Nullable Path target) {
        SavedComBat saved = SavedComBat.read(modelFile);
        String batchColumn = Objects.requireNonNullElse(batch, saved.batchColumn());
        List<Term> terms = saved.model().terms();
        List<String> roles = Stream.concat(
                        Stream.of(batchColumn), terms.stream().map(Term::name))
                .toList();
        InputTable source = Tables.read(path, roles.toArray(String[]::new));
        List<Path> inputs = List.of(source.file(), modelFile);
        checkTargets(inputs, target, null);
        FeatureTable table = featuresOf(saved, source, roles);
        BatchDesign design = BatchColumns.read(source, batchColumn, terms);
        checkMethods(table, design);
        Result.Builder result =
                start(inputs, saved).setting("batch", batchColumn).setting("fitted_here", false);
        harmonise(result, table, design, saved, false, target);
        return result.build();
    }

    private static void harmonise(
            Result.Builder result,
            FeatureTable table,
            BatchDesign design,
            SavedComBat saved,
            boolean fittedHere,
            @Nullable Path target) {
        double[][] values = naming(table.source(), () -> saved.model().apply(table.values(), design));
        Effects effects = Effects.of(table, values, design, saved.model());
        HarmonyWords words = new HarmonyWords(effects, saved, fittedHere);
        words.answer().forEach(result::answer);
        words.warnings().forEach(result::warning);
        effects.addTo(result);
        Table harmonised = table.with(values);
        result.table(
                "harmonized",
                "The harmonised table",
                "The input's rows and columns, with the features' new values.",
                harmonised,
                NamedTable.Shown.DATA);
        if (target != null) {
            CsvTables.write(target, harmonised);
        }
        result.answer(
                target != null
                        ? "Wrote the harmonised table to " + target + "."
                        : "For the harmonised table, give -o FILE.csv, or see tables/harmonized.csv under --out.");
    }

    private static Result.Builder start(List<Path> inputs, SavedComBat saved) {
        ComBatModel model = saved.model();
        Result.Builder result = Result.builder("harmonize", "ComBat harmonisation")
                .setting("batch", saved.batchColumn())
                .setting("covariates", model.terms().stream().map(Term::name).toList())
                .setting(
                        "categorical",
                        model.terms().stream()
                                .filter(term -> !term.categories().isEmpty())
                                .map(Term::name)
                                .toList())
                .setting("prior", model.options().prior().name().toLowerCase(Locale.ROOT))
                .setting("location_only", model.options().locationOnly())
                .setting("reference_batch", model.options().reference());
        inputs.forEach(file -> result.input(InputFiles.describe(file)));
        return result;
    }

    /** The model's features in its order, under the table's own headings, whose letter case may differ. */
    private static FeatureTable featuresOf(SavedComBat saved, InputTable source, List<String> roles) {
        Map<String, String> headings = new HashMap<>();
        source.columns().forEach(column -> headings.put(column.heading().toLowerCase(Locale.ROOT), column.heading()));
        source.columns().forEach(column -> headings.put(column.heading(), column.heading()));
        Function<String, Optional<String>> find = name -> Optional.ofNullable(
                headings.containsKey(name) ? headings.get(name) : headings.get(name.toLowerCase(Locale.ROOT)));
        List<String> lacking = saved.model().names().stream()
                .filter(name -> find.apply(name).isEmpty())
                .toList();
        if (!lacking.isEmpty()) {
            throw source.fault("it lacks " + Prose.count(lacking.size(), "feature") + " of the model: "
                    + Prose.some(lacking) + ". Measure both sets with the same settings.");
        }
        List<String> names = saved.model().names().stream()
                .map(name -> find.apply(name).orElseThrow())
                .toList();
        List<String> read = new ArrayList<>(names);
        saved.dropped().forEach(name -> find.apply(name).ifPresent(read::add));
        return FeatureTables.of(source, read, roles).keeping(names);
    }

    /** A table of one method follows that method's screen; otherwise a feature must pass for all. */
    private static List<String> kept(FeatureTable table, KeepList list) {
        List<String> methods =
                table.methods().orElse(List.of()).stream().distinct().toList();
        return methods.size() == 1 && list.methods().contains(methods.get(0))
                ? list.kept(table.names(), methods.get(0))
                : list.kept(table.names());
    }

    private static void checkTargets(List<Path> inputs, @Nullable Path target, @Nullable Path modelTarget) {
        Stream.of(target, modelTarget).filter(Objects::nonNull).forEach(file -> OutputFiles.checkFile(file, inputs));
        if (target != null && !target.toString().matches("(?i).*\\.csv")) {
            throw new InputException("the harmonised table is CSV, so give -o a name that ends in .csv.").in(target);
        }
        if (modelTarget != null && !modelTarget.toString().matches("(?i).*\\.json")) {
            throw new InputException("the model is JSON, so give --save-model a name that ends in .json.")
                    .in(modelTarget);
        }
    }

    private static void checkOutcome(InputTable source, BatchDesign design, boolean allowed) {
        for (Covariate covariate : design.covariates()) {
            if (!allowed && FeatureTables.isNamedLikeAnOutcome(covariate.name())) {
                throw source.fault("the covariate '" + covariate.name() + "' looks like the outcome. ComBat would leak"
                        + " it into the features, which would then seem to predict it. Leave it out; or, if nothing"
                        + " will be predicted or tested for it, add --allow-outcome.");
            }
        }
    }

    /** Features of different methods are different quantities, unless the methods are what the model tells apart. */
    private static void checkMethods(FeatureTable table, BatchDesign design) {
        List<String> methods = table.methods().orElse(List.of());
        Map<String, String> ofBatch = new HashMap<>();
        boolean covariate = design.covariates().stream()
                .anyMatch(one -> one instanceof Covariate.Categorical categorical
                        && categorical.values().equals(methods));
        for (int row = 0; row < methods.size() && !covariate; row++) {
            String method = methods.get(row);
            String first = ofBatch.computeIfAbsent(design.batches().get(row), batch -> method);
            if (!first.equals(method)) {
                throw table.source()
                        .fault(
                                row,
                                "the batch '" + design.batches().get(row) + "' holds the methods '" + first + "' and '"
                                        + method + "', which one correction would not fit. Harmonise each method's rows"
                                        + " by themselves, or name the method's column in --batch or --categorical.");
            }
        }
    }

    private static <T> T naming(InputTable source, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            throw e.in(source.file());
        }
    }
}
