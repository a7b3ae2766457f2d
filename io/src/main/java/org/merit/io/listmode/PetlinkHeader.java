package org.merit.io.listmode;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.io.interfile.InterfileHeader;
import org.merit.pet.events.Addresses;
import org.merit.pet.events.Census;
import org.merit.pet.scanner.Segment;

/** The Interfile header of Siemens' list-mode data. */
public final class PetlinkHeader {
    private static final String DATA = "name of data file";
    private static final String BITS = "%LM event and tag words format (bits)";
    private static final String WORDS = "%total listmode word counts";
    private static final String DURATION = "image duration (sec)";
    private static final String ACTIVITY = "tracer activity at time of injection (Bq)";
    private static final Pattern LINE = Pattern.compile("(?m)^(.*?:=[ \\t]*).*$");
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("uuuu:M:d H:m:s", Locale.ROOT);

    private final InterfileHeader header;
    private final Addresses addresses;
    private final long intervalMs;

    PetlinkHeader(InterfileHeader header) {
        this.header = header;
        int bits = header.integer(BITS, 32);
        if (bits != 32) {
            throw header.fault("This is " + bits + "-bit PETLINK, and Merit reads only 32-bit PETLINK, whose events are"
                    + " bin addresses. Convert it with the scanner's software.");
        }
        int rings = header.integer("number of rings");
        int span = header.integer("%axial compression");
        int difference = header.integer("%maximum ring difference");
        int radialBins = header.integer("%number of projections");
        int views = header.integer("%number of views");
        int tofBins = Math.max(1, header.integer("%number of TOF time bins", 1));
        intervalMs = header.integer("%timing tagwords interval (msec)", 1);
        try {
            Require.between("'%number of projections'", radialBins, 1, 4096);
            Require.between("'%number of views'", views, 1, 2048);
            Require.between("'%number of TOF time bins'", tofBins, 1, 1024);
            Require.between("'%timing tagwords interval (msec)'", (double) intervalMs, 1, 60_000);
            // The segment table can be that of the sinogram to be made, so the compression is what counts.
            List<Segment> segments = Segment.of(rings, span, difference).stream()
                    .sorted(Comparator.comparingDouble(segment -> Math.abs(segment.meanRingDifference())))
                    .toList();
            addresses = new Addresses(rings, radialBins, views, segments, tofBins);
        } catch (InputException e) {
            throw e.in(header.file());
        }
        if (addresses.count() > 1 << 30) {
            throw header.fault("Its " + addresses.describe() + " are more than 32-bit PETLINK can address. Check"
                    + " '%axial compression', and whether the data are 64-bit PETLINK, which Merit does not read.");
        }
    }

    /** The file that a header names. One named by its path on the scanner's computer is looked for beside the header. */
    static Path dataFile(InterfileHeader header) {
        Path named = header.dataFile();
        String last = ListFiles.name(named).replaceFirst(".*\\\\", "");
        return Files.exists(named) || last.isEmpty() ? named : header.file().resolveSibling(last);
    }

    InterfileHeader interfile() {
        return header;
    }

    Addresses addresses() {
        return addresses;
    }

    long intervalMs() {
        return intervalMs;
    }

    /** The number of words that it gives, or 0. */
    long words() {
        return (long) header.number(WORDS, 0);
    }

    /** The duration that it gives, or 0. */
    double durationS() {
        return header.number(DURATION, 0);
    }

    /** Siemens' code for the model of scanner. */
    public String system() {
        return header.string("originating system", "unknown");
    }

    /** The built-in scanner that it names, if any. */
    public Optional<String> scanner() {
        return switch (system()) {
            case "2008" -> Optional.of("biograph-mmr");
            case "1104" -> Optional.of("biograph-mct");
            default -> Optional.empty();
        };
    }

    /** Such as HFS, for head first and supine. */
    public String orientation() {
        return header.string("%patient orientation", "unknown").toUpperCase(Locale.ROOT);
    }

    public String tracer() {
        return header.string("radiopharmaceutical", "unknown");
    }

    public boolean isFdg() {
        return tracer().matches("(?i).*(FDG|deoxyglucose).*");
    }

    public String isotope() {
        return header.string("isotope name", "unknown");
    }

    OptionalDouble activityMBq() {
        double bq = header.number(ACTIVITY, 0);
        return bq > 0 ? OptionalDouble.of(bq / 1e6) : OptionalDouble.empty();
    }

    /** From the injection to the study's start, if both are given and at most ten hours apart. */
    public OptionalDouble uptakeMin() {
        try {
            double minutes = (double) Duration.between(moment("%tracer injection"), moment("%study"))
                            .toSeconds()
                    / 60;
            return minutes >= 0 && minutes <= 600 ? OptionalDouble.of(minutes) : OptionalDouble.empty();
        } catch (DateTimeParseException e) {
            return OptionalDouble.empty();
        }
    }

    /** The same text for a thinned file: its name, words and equivalent activity, and its duration if this one's is wrong. */
    String thinned(String dataName, double fraction, Census written) {
        Map<String, String> changes = new LinkedHashMap<>();
        changes.put(DATA, dataName);
        changes.put(WORDS, Long.toString(written.words()));
        if (header.dataOffset() != 0) {
            changes.put("!data offset in bytes", "0");
        }
        // Headers give whole seconds.
        if (written.timeMarks() > 0 && Math.abs(written.durationS() - durationS()) > 1) {
            changes.put(DURATION, Numbers.rounded(written.durationS(), 12));
        }
        activityMBq().ifPresent(mbq -> changes.put(ACTIVITY, Numbers.rounded(1e6 * mbq * fraction, 9)));
        String text = header.text();
        for (Map.Entry<String, String> change : changes.entrySet()) {
            text = with(text, change.getKey(), change.getValue());
        }
        return text;
    }

    private static String with(String text, String key, String value) {
        String wanted = InterfileHeader.keyOf(key);
        if (text.lines().noneMatch(line -> InterfileHeader.keyOf(line).equals(wanted))) {
            String end = text.contains("\r\n") ? "\r\n" : "\n";
            return text.replaceFirst(
                    "(?i)INTERFILE\\s*:=.*", "$0" + Matcher.quoteReplacement(end + key + ":=" + value));
        }
        return LINE.matcher(text)
                .replaceAll(line -> Matcher.quoteReplacement(
                        InterfileHeader.keyOf(line.group()).equals(wanted) ? line.group(1) + value : line.group()));
    }

    private LocalDateTime moment(String what) {
        return LocalDateTime.parse(
                header.string(what + " date (yyyy:mm:dd)", "") + " "
                        + header.string(what + " time (hh:mm:ss GMT+00:00)", ""),
                MOMENT);
    }
}
