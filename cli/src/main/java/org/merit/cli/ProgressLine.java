package org.merit.cli;

import java.io.PrintWriter;
import java.util.function.LongSupplier;
import org.merit.core.Progress;
import org.merit.report.text.PlainText;

/** One line of a terminal that shows the share done, the time left and the stage, and is wiped at the end. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final int WIDTH = 79;
    private static final int BAR = 20;
    private static final double REDRAW_S = 0.2;
    private static final double SETTLE_S = 2;

    private final PrintWriter terminal;
    private final LongSupplier nanoseconds;
    private final long start;
    private double drawnAtS;
    private double done;

    ProgressLine(PrintWriter terminal, LongSupplier nanoseconds) {
        this.terminal = terminal;
        this.nanoseconds = nanoseconds;
        this.start = nanoseconds.getAsLong();
    }

    @Override
    public synchronized void update(String stage, double fraction) {
        // Threads report out of order.
        done = fraction > done ? Math.min(1, fraction) : done;
        double elapsedS = (nanoseconds.getAsLong() - start) / 1e9;
        if (elapsedS - drawnAtS < REDRAW_S) {
            return;
        }
        drawnAtS = elapsedS;
        int filled = (int) (done * BAR);
        String left = elapsedS >= SETTLE_S && done > 0 ? duration(elapsedS * (1 - done) / done) + " left  " : "";
        draw("[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + (int) (100 * done) + "%  " + left
                + PlainText.printable(stage).replaceAll("\\s", " "));
    }

    @Override
    public synchronized void close() {
        if (drawnAtS > 0) {
            draw("");
        }
    }

    private void draw(String text) {
        terminal.print("\r" + (text + " ".repeat(WIDTH)).substring(0, WIDTH) + "\r");
        terminal.flush();
    }

    private static String duration(double seconds) {
        long whole = (long) Math.ceil(seconds);
        if (whole >= 3600) {
            return whole / 3600 + " h " + whole % 3600 / 60 + " min";
        }
        return whole >= 60 ? whole / 60 + " min " + whole % 60 + " s" : whole + " s";
    }
}
