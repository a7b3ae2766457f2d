package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.workflow.power.Goal;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The pilot, and what a planned reader study is to show. */
final class GoalMixin {
    @Parameters(
            paramLabel = "PILOT",
            arity = "0..1",
            description = "A pilot study, in any file that 'merit analyze' reads.")
    @Nullable
    Path pilot;

    @Mixin
    DifferenceMixin aim = new DifferenceMixin();

    @Option(names = "--power", paramLabel = "P", order = 13, description = "The power to reach (default: 0.8).")
    double power = 0.8;

    @Option(
            names = "--alpha",
            paramLabel = "A",
            order = 14,
            description = "The two-sided level (default: 0.05). A test against a margin is one-sided at half of it.")
    double alpha = 0.05;

    @Option(
            names = "--readers",
            paramLabel = "N",
            split = ",",
            order = 15,
            description = "The numbers of readers to plan for (default: the pilot's, and a usual range).")
    List<Integer> readers = new ArrayList<>();

    @Option(
            names = "--cases",
            paramLabel = "N",
            order = 16,
            converter = CountConverter.class,
            description = "Also give the power with this many cases, and the readers that they need.")
    @Nullable
    Double cases;

    @Option(
            names = {"--methods", "--method"},
            paramLabel = "NAME",
            split = ",",
            order = 17,
            description = "Use only these methods of the pilot.")
    List<String> methods = new ArrayList<>();

    Goal goal() {
        return new Goal(
                aim.effect,
                aim.margin,
                aim.equivalence,
                power,
                alpha,
                readers,
                cases == null ? null : (int) Math.rint(cases));
    }
}
