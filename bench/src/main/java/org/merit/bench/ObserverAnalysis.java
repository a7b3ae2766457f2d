package org.merit.bench;

import java.nio.file.Path;
import java.util.Locale;
import org.merit.core.Workers;
import org.merit.io.study.StudyFiles;
import org.merit.io.study.StudyOptions;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;

/** Times the analysis of a reader study that is already in memory, on one thread of a fresh JVM. */
public final class ObserverAnalysis {
    /** The process's CPU clock ticks only every 10 ms, so later calls are timed together for this long. */
    private static final long LATER_NANOS = 1_000_000_000;

    private ObserverAnalysis() {}

    /**
     * The arguments are {@code jackknife}, {@code delong} or {@code ustat}, the ratings or marks, and for marks their
     * truth. Prints p, the wall and CPU seconds of the first call, and the mean CPU seconds of later calls. CPU time is
     * the whole process's, with its compiler and collector.
     */
    public static void main(String[] args) {
        Path truth = args.length > 2 ? Path.of(args[2]) : null;
        ReaderStudy study = StudyFiles.read(Path.of(args[1]), truth, StudyOptions.ANY, System.err::println);
        long cpu = Timed.cpuNanos();
        long wall = System.nanoTime();
        double p = analyze(study, args[0]);
        double firstWallS = (System.nanoTime() - wall) / 1e9;
        double firstCpuS = (Timed.cpuNanos() - cpu) / 1e9;

        cpu = Timed.cpuNanos();
        wall = System.nanoTime();
        int calls = 0;
        for (; System.nanoTime() - wall < LATER_NANOS; calls++) {
            p = analyze(study, args[0]);
        }
        double laterCpuS = (Timed.cpuNanos() - cpu) / 1e9 / calls;
        System.out.println(p + " " + firstWallS + " " + firstCpuS + " " + laterCpuS);
    }

    private static double analyze(ReaderStudy study, String method) {
        MrmcOptions options = method.equals("ustat")
                ? MrmcOptions.DEFAULT.with(Estimator.USTAT)
                : MrmcOptions.DEFAULT.with(Covariance.valueOf(method.toUpperCase(Locale.ROOT)));
        EmpiricalFigure figure = study.paradigm() == Paradigm.FROC ? EmpiricalFigure.WAFROC : EmpiricalFigure.AUC;
        return Mrmc.analyze(study, figure.figure(), options, Workers.ONE).test().p();
    }
}
