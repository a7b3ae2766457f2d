package org.merit.io.study;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.merit.core.Workers;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.Components;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.GlobalTest;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.mrmc.UStatistic;
import org.merit.stats.study.ReaderStudy;

/** Analyses laid out as the reference studies' {@code expected.json} lays them out. */
record MrmcTree(ReaderStudy study, FigureOfMerit figure) {
    private static final Map<String, Generalize> MODELS =
            Map.of("rrrc", Generalize.BOTH, "frrc", Generalize.CASES, "rrfc", Generalize.READERS);

    ObjectNode anova(Estimator estimator, Covariance covariance) {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        MODELS.forEach((key, generalize) -> {
            if (study.readers().size() > 1 || generalize == Generalize.CASES) {
                MrmcResult result =
                        run(MrmcOptions.DEFAULT.with(estimator).with(covariance).with(generalize));
                model(tree.putObject(key), result);
                components(tree, Objects.requireNonNull(result.components()), estimator);
            }
        });
        return tree;
    }

    ObjectNode uStatistic() {
        MrmcResult result = run(MrmcOptions.DEFAULT.with(Estimator.USTAT));
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        Map<String, Double> variances = new HashMap<>();
        for (MrmcResult.MethodFigure one : result.figures()) {
            UStatistic parts = Objects.requireNonNull(one.uStatistic());
            uStatistic(tree.withObjectProperty("modalities").putObject(one.method()), one.interval(), parts);
            variances.put(one.method(), parts.variance());
        }
        for (MrmcResult.Difference one : result.differences()) {
            UStatistic parts = Objects.requireNonNull(one.uStatistic());
            ObjectNode node = pair(tree.withArrayProperty("differences"), one.first(), one.second());
            uStatistic(node, one.interval(), parts);
            double own = Stream.of(one.first(), one.second())
                    .mapToDouble(variances::get)
                    .sum();
            node.put("covariance", (own - parts.variance()) / 2);
        }
        return tree;
    }

    ObjectNode delongVariances() {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        for (MrmcResult.ReaderFigure one :
                run(MrmcOptions.DEFAULT.with(Covariance.DELONG)).readerFigures()) {
            tree.withObjectProperty(one.method())
                    .put(one.reader(), Math.pow(one.interval().se(), 2));
        }
        return tree;
    }

    ObjectNode against(String algorithm) {
        MrmcResult.Difference only =
                run(MrmcOptions.DEFAULT.withAlgorithm(algorithm)).differences().get(0);
        Components parts = Objects.requireNonNull(only.againstAlgorithm());
        return interval(JsonNodeFactory.instance.objectNode(), only.interval())
                .put("Var", parts.var())
                .put("Cov2", parts.cov2());
    }

    private MrmcResult run(MrmcOptions options) {
        return Mrmc.analyze(study, figure, options, Workers.ONE);
    }

    private static void model(ObjectNode node, MrmcResult result) {
        GlobalTest test = result.test();
        boolean chiSquare = test.kind() == GlobalTest.Kind.CHI_SQUARE;
        node.put("F", chiSquare ? test.statistic() / test.df1() : test.statistic());
        node.put("chiSquare", test.statistic())
                .put("df1", test.df1())
                .put("df2", test.df2())
                .put("p", test.p());
        result.figures()
                .forEach(f -> interval(node.withObjectProperty("modalities").putObject(f.method()), f.interval()));
        for (MrmcResult.Difference one : result.differences()) {
            interval(pair(node.withArrayProperty("differences"), one.first(), one.second()), one.interval());
        }
        for (MrmcResult.ReaderDifference one : result.readerDifferences()) {
            ArrayNode own = node.withObjectProperty("readerDifferences").withArrayProperty(one.reader());
            interval(pair(own, one.first(), one.second()), one.interval());
        }
    }

    private static void components(ObjectNode tree, Components parts, Estimator estimator) {
        ObjectNode squares = tree.putObject("meanSquares");
        ObjectNode components = tree.putObject("components");
        if (estimator == Estimator.DBM) {
            parts.dbmMeanSquares().forEach(squares::put);
            parts.dbmComponents().forEach(components::put);
        } else {
            squares.put("T", parts.msT()).put("R", parts.msR()).put("TR", parts.msTR());
            components.put("VarR", parts.varR()).put("VarTR", parts.varTR()).put("Var", parts.var());
            components.put("Cov1", parts.cov1()).put("Cov2", parts.cov2()).put("Cov3", parts.cov3());
        }
    }

    private static void uStatistic(ObjectNode node, Interval interval, UStatistic parts) {
        interval(node, interval).put("df", parts.df());
        node.put("variance", parts.variance()).put("varianceBiased", parts.biasedVariance());
        node.put("pNormal", 2 * NormalDistribution.of(0, 1).survivalProbability(Math.abs(interval.statistic())));
        parts.moments().forEach(node.putArray("moments")::add);
        parts.coefficients().forEach(node.putArray("coefficients")::add);
    }

    private static ObjectNode pair(ArrayNode list, String first, String second) {
        return list.addObject().put("first", first).put("second", second);
    }

    private static ObjectNode interval(ObjectNode node, Interval interval) {
        node.put("estimate", interval.estimate()).put("se", interval.se()).put("df", interval.df());
        node.put("statistic", interval.statistic()).put("p", interval.p());
        return node.put("lower", interval.lower()).put("upper", interval.upper());
    }
}
