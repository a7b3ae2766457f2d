package org.merit.workflow.observer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Plot;
import org.merit.stats.figure.Curve;
import org.merit.stats.figure.Curves;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.Utility;
import org.merit.stats.fit.CurveModel;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/**
 * One kind of operating characteristic.
 *
 * @param name as in the table {@code curves}
 * @param remark for the chart's caption
 */
record CurveKind(String name, String title, Plot.Axis x, Plot.Axis y, String remark) {
    private static final Plot.Axis FPF = Plot.Axis.unit("False positive fraction");
    private static final Plot.Axis TPF = Plot.Axis.unit("True positive fraction");
    private static final String LESIONS = "Share of lesions found";

    static final CurveKind ROC = new CurveKind("roc", "ROC", FPF, TPF, "");
    static final CurveKind LROC = new CurveKind("lroc", "LROC", FPF, Plot.Axis.unit("Share correctly localised"), "");
    static final CurveKind FROC = new CurveKind(
            "froc",
            "FROC",
            Plot.Axis.fromZero("False marks per case"),
            Plot.Axis.unit(LESIONS),
            " The average ends where the shortest curve does.");

    /** The curves that go with these figures, and how each is drawn from a reading. */
    static Map<CurveKind, Function<Reading, Curve>> empirical(
            ReaderStudy study, List<FigureOfMerit> figures, @Nullable Utility utility) {
        Map<CurveKind, Function<Reading, Curve>> kinds = new LinkedHashMap<>();
        if (utility != null) {
            String collected = "Utility collected per diseased case";
            Plot.Axis y = utility.bounded() ? Plot.Axis.unit(collected) : Plot.Axis.linear(collected);
            kinds.put(
                    new CurveKind("eroc", "EROC", FPF, y, " It ends at the mean utility."),
                    new ErocArea(utility)::curve);
        }
        if (study.paradigm() == Paradigm.LROC) {
            kinds.put(LROC, Curves::lroc);
        }
        if (study.paradigm() == Paradigm.FROC) {
            for (FigureOfMerit figure : figures) {
                String name = figure.name();
                if (name.contains("afroc")) {
                    boolean weighted = name.startsWith("w");
                    CurveKind kind = new CurveKind(
                            name,
                            figure.title().replace(" area", ""),
                            FPF,
                            Plot.Axis.unit(weighted ? "Weighted share of lesions found" : LESIONS),
                            " A straight line joins each reader's last point to (1, 1).");
                    kinds.put(kind, reading -> Curves.afroc(reading, weighted, name.endsWith("1")));
                }
            }
            kinds.put(FROC, Curves::froc);
        }
        if (study.paradigm() != Paradigm.FROC
                || figures.stream().anyMatch(figure -> figure.name().endsWith("auc"))) {
            kinds.put(ROC, Curves::roc);
        }
        return kinds;
    }

    static CurveKind fitted(CurveModel model) {
        return new CurveKind(Analysis.typed(model), "Fitted " + model.title(), FPF, TPF, "");
    }

    /** What guessing gives, where that is a line. */
    Plot.@Nullable Reference chance() {
        return y.equals(TPF) ? Plot.Reference.IDENTITY : null;
    }
}
