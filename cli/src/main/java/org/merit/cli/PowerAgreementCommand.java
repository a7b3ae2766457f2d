package org.merit.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.agreement.Kappa;
import org.merit.workflow.power.AgreementPower;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit power agreement}. */
@Command(
        name = "agreement",
        description = "Size a study of kappa: against a stated value, or of two methods from a pilot.",
        footer = {"%nExample:", "  merit power agreement --kappa 0.8 --against 0.6 --shares 0.3,0.7"})
final class PowerAgreementCommand extends ResultCommand {
    @Option(
            names = "--kappa",
            paramLabel = "K",
            order = 1,
            description = "The true kappa to assume, in place of --effect.")
    @Nullable
    Double kappa;

    @Option(names = "--against", paramLabel = "K", order = 2, description = "The kappa that the study is to exceed.")
    @Nullable
    Double against;

    @Option(
            names = "--shares",
            paramLabel = "P",
            split = ",",
            order = 3,
            description = "Without a pilot: how often each category is used, such as 0.3,0.7.")
    List<Double> shares = new ArrayList<>();

    @Mixin
    GoalMixin goal = new GoalMixin();

    @Option(
            names = "--kind",
            paramLabel = "NAME",
            order = 20,
            description = "The pilot's kappa: fleiss (default), cohen, linear or quadratic.")
    Kappa kind = Kappa.FLEISS;

    @Option(
            names = "--scale",
            paramLabel = "CATEGORY",
            split = ",",
            order = 21,
            description = "The pilot's categories in order. Words need it for weighted kappas.")
    List<String> scale = new ArrayList<>();

    @Override
    Result compute(Workers workers, Progress progress) {
        return new AgreementPower(goal.pilot, goal.methods, scale, kind, kappa, against, shares, goal.goal()).run();
    }
}
