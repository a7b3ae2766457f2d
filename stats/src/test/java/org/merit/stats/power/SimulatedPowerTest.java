package org.merit.stats.power;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.Verdict;
import org.merit.stats.agreement.Agreement;
import org.merit.stats.agreement.AgreementStudy;
import org.merit.stats.agreement.Kappa;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.Margin;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.mrmc.RoeMetz;

/** Plans a study from the mean variances of Roe-Metz pilots, and counts how often studies of that size succeed. */
class SimulatedPowerTest {
    /** The manual's figures come from {@code -Dmerit.studies=2000}. */
    private static final int STUDIES = Integer.getInteger("merit.studies", 200);

    private static final int PILOTS = STUDIES / 20;
    private static final FigureOfMerit AUC = EmpiricalFigure.AUC.figure();
    private static final Workers WORKERS = new Workers(1);

    static Pilot.Analysis analysis() {
        return new Pilot.Analysis(AUC, Covariance.JACKKNIFE, Generalize.BOTH, WORKERS);
    }

    @ParameterizedTest
    @CsvSource({
        "HL, 5, 1.5, 1.9, SUPERIORITY, 0",
        "LH, 10, 1.5, 1.9, SUPERIORITY, 0",
        "LL, 5, 1.5, 1.5, NON_INFERIORITY, 0.06",
        "HH, 10, 0.75, 0.7, NON_INFERIORITY, 0.1",
        "HL, 8, 1.5, 1.5, EQUIVALENCE, 0.07"
    })
    void thePlannedSizeHasItsPower(
            RoeMetz.Structure structure, int readers, double old, double next, Aim aim, double margin) {
        RoeMetz truth = RoeMetz.of(structure, old, next);
        Seed seed = new Seed(1).derive(structure + " " + aim);
        ReaderVariances sum = IntStream.range(0, PILOTS)
                .mapToObj(i -> truth.simulate(25, 300, 300, seed.derive("pilot", i)))
                .map(pilot -> analysis().between(pilot, List.of("1", "2")).variances())
                .reduce(ReaderVariances::plus)
                .orElseThrow();
        ReaderVariances mean =
                new ReaderVariances(sum.betweenReaders() / PILOTS, sum.perCase() / PILOTS, sum.shared() / PILOTS);
        Hypothesis hypothesis = new Hypothesis(aim, truth.auc(1) - truth.auc(0), margin, 0.05);
        int cases = SampleSize.of(mean.model(hypothesis, Generalize.BOTH), readers, 0.8)
                .cases();
        MrmcOptions options = margin > 0 ? MrmcOptions.DEFAULT.with(new Margin("1", margin)) : MrmcOptions.DEFAULT;
        double power = IntStream.range(0, STUDIES)
                .mapToObj(i -> truth.simulate(readers, cases / 2, cases - cases / 2, seed.derive("study", i)))
                .map(study ->
                        Mrmc.analyze(study, AUC, options, WORKERS).differences().get(0))
                .mapToDouble(difference -> shown(aim, difference) ? 1 : 0)
                .average()
                .orElseThrow();
        assertNearTarget(power, structure + " " + aim + ": " + readers + " readers, " + cases + " cases");
    }

    private static void assertNearTarget(double power, String found) {
        if (STUDIES > 200) {
            System.out.println(found + ", power " + power);
        }
        // Three standard errors of the simulation, and 0.03 for the pilots' own error and the formula's approximations.
        assertEquals(0.8, power, 0.03 + 3 * Math.sqrt(0.16 / STUDIES), found);
    }

    @Test
    void thePlannedKappaStudyHasItsPower() {
        PowerModel model = KappaPower.model(
                new Hypothesis(Aim.SUPERIORITY, 0.2, 0, 0.05),
                0.5,
                readers -> KappaPower.perCase(0.7, List.of(0.3, 0.7), readers));
        int cases = SampleSize.of(model, 3, 0.8).cases();
        Random random = new Random(5);
        double power = IntStream.range(0, STUDIES)
                .mapToObj(i -> Agreement.of(fromUrns(cases, random)).figures().stream()
                        .filter(one -> one.kind() == Kappa.FLEISS)
                        .findFirst()
                        .orElseThrow())
                .mapToDouble(kappa -> kappa.estimate().lower() > 0.5 ? 1 : 0)
                .average()
                .orElseThrow();
        assertNearTarget(power, "kappa: 3 readers, " + cases + " cases");
    }

    /** Three readers with a kappa of 0.7, who call 30% of the cases positive. */
    private static AgreementStudy fromUrns(int cases, Random random) {
        List<AgreementStudy.Rating> ratings = new ArrayList<>();
        for (int k = 0; k < cases; k++) {
            double balls = 1 / 0.7 - 1;
            double positive = 0.3 * balls;
            for (int reader = 0; reader < 3; reader++) {
                int said = random.nextDouble() * (balls + reader) < positive ? 1 : 0;
                positive += said;
                ratings.add(new AgreementStudy.Rating("m", "" + reader, "" + k, "" + k, "" + said));
            }
        }
        return AgreementStudy.of(ratings, List.of());
    }

    private static boolean shown(Aim aim, MrmcResult.Difference difference) {
        return switch (aim) {
            case SUPERIORITY -> difference.interval().p() < 0.05;
            case NON_INFERIORITY -> Objects.requireNonNull(difference.margin()).verdict() == Verdict.NON_INFERIOR;
            case EQUIVALENCE -> Objects.requireNonNull(difference.margin()).equivalent();
        };
    }
}
