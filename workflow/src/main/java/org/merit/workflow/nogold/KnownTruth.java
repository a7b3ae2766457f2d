package org.merit.workflow.nogold;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.measurement.MethodChoice;
import org.merit.io.measurement.MethodTable;
import org.merit.io.measurement.MethodTables;
import org.merit.io.measurement.PriorFiles;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.accuracy.Linearity;
import org.merit.stats.accuracy.Repeats;
import org.merit.stats.nogold.Calibration;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Prior;
import org.merit.stats.study.Ids;

/** Adds the files of priors and of calibration cases to a model. */
final class KnownTruth {
    private final MethodChoice choice;
    private final Result.Builder result;

    /** @param choice with all the methods that are ranked */
    KnownTruth(MethodChoice choice, Result.Builder result) {
        this.choice = choice;
        this.result = result;
    }

    Model addTo(Model model, @Nullable Path priors, @Nullable Path calibration) {
        if (model.bounds() == null && (priors != null || calibration != null)) {
            throw new InputException((priors != null ? "--priors" : "--calibration")
                    + " is in the units of the true values, so it needs their range. Add --bounds LOW,HIGH.");
        }
        InputTable ofPriors = priors == null ? null : PriorFiles.open(priors);
        InputTable ofCases = calibration == null ? null : Tables.read(calibration, MethodTables.TRUTH);
        if (priors != null
                && ofCases != null
                && priors.toAbsolutePath()
                        .normalize()
                        .equals(Objects.requireNonNull(calibration)
                                .toAbsolutePath()
                                .normalize())) {
            throw ofCases.fault("as both --priors and --calibration, its cases would count twice. Leave out --priors.");
        }
        return new Model(
                model.family(),
                model.bounds(),
                ofPriors == null ? model.priors() : priors(ofPriors),
                ofCases == null ? model.calibration() : cases(ofCases));
    }

    private List<Prior> priors(InputTable table) {
        if (table.find(MethodTables.TRUTH).isEmpty()) {
            result.input(InputFiles.describe(table.file()));
            return PriorFiles.read(table, choice.methods(), warnings(table));
        }
        MethodTable known = read(table);
        return IntStream.range(0, known.methods().size())
                .mapToObj(method -> regressed(known, method))
                .toList();
    }

    /** A method's least-squares line, with standard errors in which a case's replicates count together. */
    private static Prior regressed(MethodTable known, int method) {
        int count = known.cases().size();
        Linearity line = Linearity.of(IntStream.range(0, count)
                .mapToObj(i -> Repeats.of(
                        known.cases().get(i), String.valueOf(i), known.truth()[i], known.values()[i][method]))
                .toList());
        String name = known.methods().get(method);
        if (!line.slope().hasInterval()) {
            throw new InputException(
                            "no prior can be derived for " + Ids.quote(name) + ": "
                                    + line.slope().note()
                                    + ". Give noisy readings of three or more cases with different true values, or a table of priors.")
                    .in(known.file());
        }
        // The logarithm of a normal sample's SD has a variance of about 1 / (2 df).
        return new Prior(
                name,
                line.slope().value(),
                line.slope().se(),
                line.intercept().value(),
                line.intercept().se(),
                line.residualSd(),
                Math.sqrt(0.5 / (count - 2)));
    }

    private Calibration cases(InputTable table) {
        MethodTable known = read(table);
        return new Calibration(known.truth(), known.values());
    }

    private MethodTable read(InputTable table) {
        result.input(InputFiles.describe(table.file()));
        // The table may be laid out otherwise than the patients'.
        String measure = choice.measure();
        boolean named = measure != null && table.find(measure + "|measure").isPresent();
        return MethodTables.withTruth(
                table, new MethodChoice(choice.methods(), named ? measure : null, choice.log()), warnings(table));
    }

    private Consumer<String> warnings(InputTable table) {
        return text -> result.warning(table.file().getFileName() + ": " + text);
    }
}
