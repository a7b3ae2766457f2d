package org.merit.workflow.power;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.study.AgreementFiles;
import org.merit.stats.Estimate;
import org.merit.stats.agreement.Agreement;
import org.merit.stats.agreement.AgreementStudy;
import org.merit.stats.agreement.Kappa;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.KappaPower;
import org.merit.stats.power.PowerModel;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Prose;

/**
 * {@code power agreement}: the cases needed to place a kappa against a stated value; or, if the pilot has several
 * methods and neither a kappa nor such a value is given, to compare two methods' kappas. Readers are fixed.
 *
 * @param scale the pilot's categories from lowest to highest, or empty for those that were used
 * @param kappa the true kappa, in place of the goal's effect
 * @param shares of the categories among all ratings, without a pilot; one share stands for two categories
 */
public record AgreementPower(
        @Nullable Path pilot,
        List<String> methods,
        List<String> scale,
        Kappa kind,
        @Nullable Double kappa,
        @Nullable Double against,
        List<Double> shares,
        Goal goal) {
    private static final String TEST = "a t test with the jackknife's standard error over cases, with readers fixed";

    public Result run() {
        Result.Builder result =
                Result.builder("power agreement", "Size of an agreement study").setting("figure", kind.key());
        PowerReport.add(pilot == null ? fromStated(result) : fromPilot(pilot, result), goal, result);
        return result.build();
    }

    private Plan fromStated(Result.Builder result) {
        ReaderPlans.refuse(
                !methods.isEmpty() || !scale.isEmpty() || kind.needsOrder(),
                "--methods, --scale and a weighted --kind",
                "without a pilot");
        if (shares.isEmpty()) {
            throw new InputException(
                    "Give a pilot study's file, or --shares: how often each category is used, such as 0.3,0.7.");
        }
        if (goal.readers().contains(1)) {
            throw new InputException("Agreement needs --readers of 2 or more.");
        }
        List<Double> all = shares.size() == 1 ? List.of(shares.get(0), 1 - shares.get(0)) : shares;
        result.setting("shares", all);
        Hypothesis hypothesis = againstValue();
        double truth = value() + hypothesis.effect();
        return new Plan(
                hypothesis,
                KappaPower.model(hypothesis, value(), readers -> KappaPower.perCase(truth, all, readers)),
                goal.readersOr(2),
                2,
                new Plan.Quantity("kappa", value()),
                Plan.Sampling.CASES,
                TEST + ", on Fisher's z scale",
                "The categories are assumed to have the shares "
                        + Prose.list(all.stream().map(Numbers::plain).toList())
                        + ", and all readers to be alike (the Dirichlet-multinomial model).");
    }

    private Plan fromPilot(Path file, Result.Builder result) {
        ReaderPlans.refuse(!shares.isEmpty(), "--shares", "with a pilot, which has its own");
        AgreementStudy study =
                AgreementFiles.read(file, scale, read -> result.input(InputFiles.describe(read)), result::warning);
        ReaderPlans.refuse(
                kind.needsOrder() && !study.categories().ordered(),
                "A weighted --kind",
                "until --scale gives the order of the categories");
        List<String> chosen = ReaderPlans.methods(study.reads(), methods);
        Agreement agreement = Agreement.of(study);
        if (chosen.size() > 1 && kappa == null && against == null) {
            if (chosen.size() > 2) {
                throw new InputException(
                        "The pilot has the methods " + Prose.some(chosen) + ". Name two with --methods.");
            }
            Estimate seen = first(agreement.differences().stream()
                    .filter(one -> one.kind() == kind && chosen.containsAll(List.of(one.first(), one.second())))
                    .map(Agreement.Difference::estimate));
            Hypothesis hypothesis = goal.hypothesis(true);
            PowerModel model = (readers, cases) -> hypothesis.power(perCase(seen) / cases, cases - 1.0);
            return plan(
                    study,
                    chosen,
                    seen,
                    new Sized(hypothesis, model, Plan.Quantity.difference(kind.title(), ReaderPlans.TWO_METHODS), TEST),
                    result);
        }
        String method = ReaderPlans.single(chosen);
        Estimate seen = first(agreement.figures().stream()
                .filter(one -> one.kind() == kind && one.method().equals(method))
                .map(Agreement.MethodKappa::estimate));
        Hypothesis hypothesis = againstValue();
        // The pilot's variance is kept on the z scale, where it depends less on kappa itself.
        double moved =
                Math.pow((1 - Math.pow(value() + hypothesis.effect(), 2)) / (1 - seen.value() * seen.value()), 2);
        PowerModel model = KappaPower.model(hypothesis, value(), readers -> moved * perCase(seen));
        return plan(
                study,
                chosen,
                seen,
                new Sized(hypothesis, model, new Plan.Quantity(kind.title(), value()), TEST + ", on Fisher's z scale"),
                result);
    }

    private Plan plan(AgreementStudy study, List<String> chosen, Estimate seen, Sized sized, Result.Builder result) {
        ReaderStudy reads = study.reads();
        int readers = (int) IntStream.range(0, reads.readers().size())
                .filter(j -> chosen.stream()
                        .anyMatch(method -> reads.reading(reads.methods().indexOf(method), j)
                                        .readCount()
                                > 0))
                .count();
        Plan.Sampling sampling = Plan.Sampling.of(reads.cases());
        if (!reads.fullyCrossed()) {
            result.warning(
                    "The pilot is not fully crossed. The plan is for a study with the same share of reads left out; a full one needs no more "
                            + sampling.unit() + "s.");
        }
        result.setting("methods", chosen)
                .setting("pilot_readers", readers)
                .setting("pilot_cases", seen.patients())
                .setting("pilot_estimate", seen.value());
        return new Plan(
                sized.hypothesis,
                sized.model,
                goal.onlyReaders(
                        readers,
                        "the pilot's variance is that of its own readers. For other numbers give --shares in place of the pilot."),
                0,
                sized.quantity,
                sampling,
                sized.test,
                "The variance comes from a pilot study of " + Prose.count(readers, "reader") + " and "
                        + Prose.count(seen.patients(), sampling.unit()) + ".");
    }

    private Estimate first(Stream<Estimate> found) {
        Estimate seen =
                found.findFirst().orElse(Estimate.undefined("no two readers rated the same case under one method"));
        if (!seen.hasInterval()) {
            throw new InputException("The pilot gives no variance of " + kind.title() + ": " + seen.note()
                    + ". Give --shares in place of the pilot.");
        }
        return seen;
    }

    private static double perCase(Estimate seen) {
        return seen.se() * seen.se() * seen.patients();
    }

    private Hypothesis againstValue() {
        return goal.towards("--kappa", kappa, value()).hypothesis(true);
    }

    private double value() {
        if (against == null) {
            throw new InputException(
                    "Give --against, the kappa that the study is to exceed, such as --kappa 0.8 --against 0.6.");
        }
        return Require.between("--against", against, 0, 0.999);
    }

    private record Sized(Hypothesis hypothesis, PowerModel model, Plan.Quantity quantity, String test) {}
}
