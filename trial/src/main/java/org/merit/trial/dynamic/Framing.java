package org.merit.trial.dynamic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.kinetics.Frames;

/** Frames as a study file gives them: durations in seconds, each alone or as "4x30" for four of 30 s. */
final class Framing {
    static final int MOST_FRAMES = 200;

    private static final double LONGEST_S = 7200;
    private static final List<String> USUAL = List.of("6x10", "2x30", "3x60", "2x150", "10x300");
    private static final Pattern RUN = Pattern.compile("(\\d{1,6})\\s*[xX\u00d7]\\s*(.+)");

    private Framing() {}

    /** Each frame's duration in seconds. */
    static List<Double> read(YamlValue value) {
        List<YamlValue> items = value.isPresent()
                ? value.items()
                : USUAL.stream().map(value::withText).toList();
        List<Double> seconds = new ArrayList<>();
        for (YamlValue item : items) {
            Matcher run = RUN.matcher(item.text().strip());
            int count = run.matches() ? Integer.parseInt(run.group(1)) : 1;
            String duration = run.matches() ? run.group(2) : item.text().strip();
            if (count == 0 || !YamlValue.isNumber(duration)) {
                throw item.error("'" + item.text() + "' gives no frames. Write a list of seconds with no unit, such as"
                        + " [6x10, 4x60, 300] for six frames of 10 s, four of 60 s and one of 300 s.");
            }
            if (seconds.size() + count > MOST_FRAMES) {
                throw value.error("has more than " + MOST_FRAMES + " frames. Use fewer and longer ones.");
            }
            seconds.addAll(Collections.nCopies(count, item.withText(duration).number(0.1, LONGEST_S)));
        }
        if (totalS(seconds) > LONGEST_S) {
            throw value.error("lasts " + Numbers.plain(totalS(seconds)) + " s, and may last at most "
                    + Numbers.plain(LONGEST_S) + ". Shorten it.");
        }
        return seconds;
    }

    static double totalS(List<Double> seconds) {
        return rounded(seconds.stream().mapToDouble(Double::doubleValue).sum());
    }

    /** Times are summed in seconds, so that whole minutes are exact. */
    static Frames frames(double startMin, List<Double> seconds) {
        double[] edges = IntStream.rangeClosed(0, seconds.size())
                .mapToDouble(n -> startMin + totalS(seconds.subList(0, n)) / 60)
                .toArray();
        return Frames.of(Arrays.copyOf(edges, seconds.size()), Arrays.copyOfRange(edges, 1, edges.length));
    }

    static double seconds(Frames.Frame frame) {
        return rounded(60 * frame.durationMin());
    }

    /** Such as ["6x10", "4x60"]. */
    static List<String> text(Frames frames) {
        List<String> runs = new ArrayList<>();
        int first = 0;
        for (int n = 1; n <= frames.count(); n++) {
            if (n == frames.count() || seconds(frames.get(n)) != seconds(frames.get(first))) {
                runs.add((n - first) + "x" + Numbers.plain(seconds(frames.get(first))));
                first = n;
            }
        }
        return runs;
    }

    private static double rounded(double seconds) {
        return Math.rint(1e6 * seconds) / 1e6;
    }
}
