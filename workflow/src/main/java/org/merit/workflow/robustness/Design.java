package org.merit.workflow.robustness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/** The columns of a table that say what each row is, and the protocols that follow from them. */
final class Design {
    private static final String CASE = "case|patient|subject|id|sample";
    private static final String PATIENT = "patient|subject";
    private static final String REPLICATE = "replicate|repeat";
    private static final String SCANNER = "scanner";

    private final InputTable table;
    private final List<Row> rows = new ArrayList<>();

    /** Cells that the table lacks are empty, and the patient is then the case. */
    record Row(
            int line,
            Set<Protocol> protocols,
            String id,
            String patient,
            String method,
            String replicate,
            String scanner) {}

    Design(InputTable table, List<String> chosen) {
        this.table = table;
        String[] ids = table.find(CASE).orElseGet(() -> table.column("case")).ids();
        String[] patients = texts(table.find(PATIENT));
        // In clinical tables, a treatment is the patient's.
        String[] methods = texts(table.find("method|reconstruction")
                .filter(column -> !column.heading().matches("(?i)treatment.*")));
        String[] replicates = texts(table.find(REPLICATE));
        String[] scanners = texts(table.find(SCANNER));
        Arrays.setAll(patients, row -> patients[row].isEmpty() ? ids[row] : patients[row]);
        String[] named = texts(table.find("protocol"));
        Set<Protocol> usual =
                chosen.isEmpty() ? implied(patients, replicates, scanners) : Protocol.parse(String.join(",", chosen));
        // With --protocol, a column of that name may well be the scanner's own.
        boolean own = chosen.isEmpty();
        for (int row = 0; row < table.size(); row++) {
            Set<Protocol> protocols = own && !named[row].isEmpty() ? parse(named[row], row) : usual;
            rows.add(new Row(
                    table.line(row), protocols, ids[row], patients[row], methods[row], replicates[row], scanners[row]));
            check(row);
        }
    }

    InputTable table() {
        return table;
    }

    List<Row> rows() {
        return rows;
    }

    boolean hasImages() {
        return table.find("image").isPresent();
    }

    /** The headings that are no features, whatever they hold. */
    List<String> roles() {
        return Stream.of(SCANNER, "protocol", "reconstruction")
                .filter(name -> table.find(name).isPresent())
                .toList();
    }

    private String[] texts(Optional<Column> column) {
        return IntStream.range(0, table.size())
                .mapToObj(row -> column.map(found -> found.text(row)).orElse(""))
                .toArray(String[]::new);
    }

    private Set<Protocol> implied(String[] patients, String[] replicates, String[] scanners) {
        Set<Protocol> implied = EnumSet.noneOf(Protocol.class);
        if (hasImages() && table.find("mask").isEmpty()) {
            return implied;
        }
        if (varies(patients, replicates)) {
            implied.add(Protocol.RETEST);
        }
        if (varies(patients, scanners)) {
            implied.add(Protocol.SCANNERS);
        }
        if (implied.isEmpty() && hasImages()) {
            implied.add(Protocol.PERTURBATION);
        }
        return implied;
    }

    private static boolean varies(String[] patients, String[] occasions) {
        Map<String, String> first = new HashMap<>();
        return IntStream.range(0, patients.length)
                .anyMatch(row -> !first.computeIfAbsent(patients[row], key -> occasions[row])
                        .equals(occasions[row]));
    }

    private Set<Protocol> parse(String text, int row) {
        try {
            return Protocol.parse(text);
        } catch (InputException e) {
            throw table.fault(row, e.getMessage() + " --protocol takes the place of this column.");
        }
    }

    private void check(int at) {
        Row row = rows.get(at);
        if (row.protocols().isEmpty()) {
            throw table.fault(
                    at,
                    hasImages()
                            ? "nothing says what this image is. Give --protocol, or a column protocol: volume for a uniform cylinder,"
                                    + " repeatability for the revolver. Patients need a column mask."
                            : "no case is measured twice. Number a patient's repeat scans in a column replicate, or name its scanners in a"
                                    + " column scanner. For a phantom's scans, give --protocol repeatability.");
        }
        for (Protocol protocol : row.protocols()) {
            if (!hasImages() && (protocol == Protocol.VOLUME || protocol == Protocol.PERTURBATION)) {
                throw table.fault(
                        "the protocol " + protocol.text() + " needs images. Give their paths in a column image.");
            }
            if (hasImages() && !protocol.isPhantom()) {
                table.column("mask").filled(at);
            }
            if (protocol == Protocol.RETEST || protocol == Protocol.SCANNERS) {
                table.column(protocol == Protocol.RETEST ? REPLICATE : SCANNER).filled(at);
            }
        }
    }
}
