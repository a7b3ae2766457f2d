package org.merit.workflow.observer;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.figure.Curve;
import org.merit.stats.figure.Curves;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.fit.CurveModel;
import org.merit.stats.fit.FittedArea;
import org.merit.stats.fit.RocFit;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Each reader's curves and their averages, as charts and as the table {@code curves}, and the fitted models. */
final class CurveReport {
    /** A curve with more points is thinned. */
    private static final int MOST_POINTS = 250;

    private static final int DRAWN_CELLS = 50;
    private static final int AVERAGED_CELLS = 1000;

    private final ReaderStudy study;
    private final ObserverSettings settings;
    private final Workers workers;
    private final Roles roles;
    private final Table.Builder points = Table.withColumns("curve", "method", "reader", "x", "y");

    CurveReport(ReaderStudy study, ObserverSettings settings, Workers workers) {
        this.study = study;
        this.settings = settings;
        this.workers = workers;
        this.roles = new Roles(study, settings.inference().algorithm());
    }

    void addTo(Result.Builder result, List<FigureOfMerit> figures) {
        if (settings.curves()) {
            CurveKind.empirical(study, figures, settings.figures().utility())
                    .forEach((kind, curve) ->
                            draw(result, kind, perReading(curve.andThen(whole -> thinned(whole, AVERAGED_CELLS)))));
        }
        Set<CurveModel> models = new LinkedHashSet<>(settings.fits());
        figures.stream()
                .filter(FittedArea.class::isInstance)
                .forEach(figure -> models.add(((FittedArea) figure).model()));
        for (CurveModel model : models) {
            List<RocFit> fits = perReading(model::fit);
            if (settings.curves()) {
                draw(
                        result,
                        CurveKind.fitted(model),
                        fits.stream().map(RocFit::curve).toList());
            }
            FitTable.addTo(result, study, model, fits, settings.fits().contains(model));
        }
        if (settings.curves()) {
            result.table(
                    "curves",
                    "Points of the curves",
                    "A row without a reader belongs to the readers' average.",
                    points.build(),
                    NamedTable.Shown.DATA);
        }
    }

    private <T> List<T> perReading(Function<Reading, T> work) {
        return workers.map(
                study.readings().size(), cell -> work.apply(study.readings().get(cell)));
    }

    private void draw(Result.Builder result, CurveKind kind, List<Curve> curves) {
        List<Chart.Panel> panels = new ArrayList<>();
        List<Plot.Series> together = new ArrayList<>();
        for (int i = 0; i < study.methods().size(); i++) {
            String method = study.methods().get(i);
            List<Plot.Series> lines = new ArrayList<>();
            List<Curve> ofReaders = new ArrayList<>();
            for (int j = 0; j < study.readers().size(); j++) {
                Curve curve = curves.get(i * study.readers().size() + j);
                String reader = study.readers().get(j);
                if (curve.size() > 0 && roles.isReader(i, j)) {
                    ofReaders.add(curve);
                    lines.add(new Plot.Series(method, Plot.Style.FAINT_LINE, listed(kind, method, reader, curve)));
                } else if (curve.size() > 0 && roles.isAlgorithm(i, j)) {
                    lines.add(new Plot.Series(
                            study.methods().size() > 1 || reader.equals(method) ? reader + " (" + method + ")" : reader,
                            Plot.Style.LINE,
                            listed(kind, method, reader, curve)));
                }
            }
            if (!ofReaders.isEmpty()) {
                lines.add(new Plot.Series(
                        method, Plot.Style.LINE, listed(kind, method, null, Curves.average(ofReaders))));
            }
            lines.stream().filter(line -> line.style() == Plot.Style.LINE).forEach(together::add);
            if (ofReaders.size() > 1) {
                panels.add(new Plot(method, kind.x(), kind.y(), lines, kind.chance()));
            }
        }
        if (together.isEmpty()) {
            return;
        }
        String caption = panels.isEmpty()
                ? ""
                : "Faint lines are single readers. A full line is their average at each value along the x axis."
                        + kind.remark();
        if (panels.isEmpty() || study.methods().size() > 1) {
            panels.add(0, new Plot(panels.isEmpty() ? "" : "All methods", kind.x(), kind.y(), together, kind.chance()));
        }
        result.add(new Chart("curves_" + kind.name(), kind.title() + " curves", caption, panels));
    }

    /** The points to draw, which also go into the table. */
    private List<Plot.Point> listed(CurveKind kind, String method, @Nullable String reader, Curve whole) {
        Curve curve = thinned(whole, DRAWN_CELLS);
        List<Plot.Point> line = new ArrayList<>();
        for (int i = 0; i < curve.size(); i++) {
            points.row(kind.name(), method, reader, curve.x()[i], curve.y()[i]);
            line.add(new Plot.Point(curve.x()[i], curve.y()[i]));
        }
        return line;
    }

    private static Curve thinned(Curve curve, int cells) {
        return curve.size() > MOST_POINTS ? curve.thinned(cells) : curve;
    }
}
