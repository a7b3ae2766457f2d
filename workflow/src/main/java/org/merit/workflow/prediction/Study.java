package org.merit.workflow.prediction;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.features.FeatureTable;
import org.merit.io.features.FeatureTables;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.learn.outcome.Features;
import org.merit.learn.outcome.Target;
import org.merit.stats.outcome.Outcomes;
import org.merit.stats.study.Ids;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.prediction.Clinical.Facts;
import org.merit.workflow.prediction.Clinical.Outcome;

/** Tables of features, joined to outcomes, for the patients who have an outcome and are in every table. */
final class Study {
    private final StudyTables request;
    private final Clinical clinical;
    private final List<FeatureSource> sources;
    private final Map<FeatureTable, List<Facts>> facts = new HashMap<>();
    private final Map<String, Outcome> outcomes = new HashMap<>();
    private final Set<String> patients = new TreeSet<>();

    /** @param chosen for a table, the names or patterns of its features; empty for the default */
    Study(StudyTables request, Function<InputTable, List<String>> chosen, Result.Builder result) {
        this.request = request;
        Path own = request.outcomes();
        InputTable first = Tables.read(
                own == null ? request.features().get(0) : own,
                request.columns().named().toArray(String[]::new));
        clinical = new Clinical(first, request.columns().read(first));
        List<FeatureTable> tables = new ArrayList<>();
        for (Path path : request.features()) {
            InputTable table = own == null && tables.isEmpty() ? first : Tables.read(path, Clinical.ID);
            tables.add(read(table, chosen.apply(table)));
            result.input(InputFiles.describe(table.file()));
        }
        result.input(InputFiles.describe(first.file()))
                .setting("time", clinical.rows().timeHeading().orElse(null))
                .setting("event", clinical.rows().eventHeading())
                .setting("event_values", request.columns().eventValues())
                .setting("batch", request.batch());
        sources = choose(FeatureSource.of(tables), request.methods());
        findPatients(result);
    }

    private FeatureTable read(InputTable table, List<String> chosen) {
        List<String> roles = Stream.of(
                        clinical.rows().eventHeading(),
                        clinical.rows().timeHeading().orElse(null),
                        request.batch())
                .filter(role -> role != null && table.find(role).isPresent())
                .toList();
        FeatureTable features = FeatureTables.of(table, chosen, roles);
        boolean hasOwn = request.outcomes() == null
                && !table.equals(clinical.table())
                && table.find(clinical.rows().eventHeading()).isPresent()
                && clinical.rows()
                        .timeHeading()
                        .map(time -> table.find(time).isPresent())
                        .orElse(true);
        List<Facts> joined = (hasOwn ? new Clinical(table, request.columns().read(table)) : clinical)
                .join(features, request.batch());
        facts.put(features, joined);
        for (int row = 0; row < joined.size(); row++) {
            Facts one = joined.get(row);
            Outcome outcome = one.outcome();
            if (outcome != null
                    && !outcomes.computeIfAbsent(one.patient(), key -> outcome).equals(outcome)) {
                throw table.fault(
                        row,
                        "the patient " + Ids.quote(one.patient())
                                + " has another outcome in an earlier row or table. Give each patient one outcome.");
            }
        }
        return features;
    }

    private static List<FeatureSource> choose(List<FeatureSource> all, List<String> methods) {
        List<String> names = all.stream().map(FeatureSource::name).toList();
        for (String method : methods) {
            if (!names.contains(method)) {
                throw new InputException("--methods: no table of features is called " + Ids.quote(method) + ". "
                        + Spelling.suggestion(method, names));
            }
        }
        return all.stream()
                .filter(source -> methods.isEmpty() || methods.contains(source.name()))
                .toList();
    }

    private void findPatients(Result.Builder result) {
        Set<String> all = new TreeSet<>();
        patients.addAll(outcomes.keySet());
        for (FeatureSource source : sources) {
            Set<String> own = new HashSet<>();
            Set<List<String>> keys = new HashSet<>();
            for (int row : source.rows()) {
                all.add(patient(source, row));
                if (source.hasValues(row)) {
                    own.add(patient(source, row));
                }
                if (!keys.add(source.key(row)) && request.perPatient() == null) {
                    throw source.table()
                            .source()
                            .fault(
                                    row,
                                    "the case " + Ids.quote(source.table().ids().get(row))
                                            + " occurs twice. Remove a repeated row; or for rows that are lesions or scans, add --per-patient mean.");
                }
            }
            patients.retainAll(own);
        }
        if (patients.isEmpty()) {
            throw new InputException(
                    "No patient has an outcome and features in every table. Check that the ids are spelt alike.");
        }
        int count = all.size();
        all.removeAll(patients);
        if (!all.isEmpty()) {
            result.warning(all.size() + " of " + count + " patients lack an outcome, or have no features in some table,"
                    + " and were left out: " + Prose.some(List.copyOf(all)) + ".");
        }
        if (sources.stream().anyMatch(source -> rows(source).length > patients.size())) {
            result.warning(
                    "Some patients have several rows. Those stay together, and the patient gets the mean of their scores.");
        }
    }

    List<FeatureSource> sources() {
        return sources;
    }

    /** In the order of their ids, as in {@link #outcomes}. */
    List<String> patients() {
        return List.copyOf(patients);
    }

    void leaveOut(Set<String> others) {
        patients.removeAll(others);
    }

    /** Whether the patients have ids, and not only the numbers of their rows. */
    boolean hasIds() {
        return clinical.table().find(Clinical.ID).isPresent();
    }

    String outcome() {
        return clinical.description();
    }

    boolean isSurvival() {
        return clinical.rows().timeHeading().isPresent();
    }

    Outcomes outcomes() {
        Target target = target(patients());
        return isSurvival() ? Outcomes.timed(target.times(), target.events()) : Outcomes.binary(target.events());
    }

    /** The outcomes of these patients, who may repeat. */
    Target target(List<String> who) {
        List<Outcome> known = who.stream()
                .map(patient -> Objects.requireNonNull(outcomes.get(patient)))
                .toList();
        boolean[] events = new boolean[known.size()];
        for (int i = 0; i < events.length; i++) {
            events[i] = known.get(i).event();
        }
        return isSurvival()
                ? new Target(events, known.stream().mapToDouble(Outcome::time).toArray())
                : Target.binary(events);
    }

    /** From each case of a table to its patient. */
    Map<String, String> patientsOfCases(FeatureSource source) {
        Map<String, String> owners = new HashMap<>();
        Arrays.stream(source.rows())
                .forEach(row -> owners.put(source.table().ids().get(row), patient(source, row)));
        return owners;
    }

    /** These columns of the patients' rows, in an order that does not depend on the file's. */
    Features features(FeatureSource source, List<String> names) {
        int[] rows = rows(source);
        List<String> batches = new ArrayList<>();
        for (int i = 0; request.batch() != null && i < rows.length; i++) {
            batches.add(facts(source, rows[i]).batch());
            if (batches.get(i).isEmpty()) {
                throw source.table()
                        .source()
                        .fault(
                                rows[i],
                                "the case has no " + Ids.quote(request.batch()) + ". Fill it in, or remove the row.");
            }
        }
        return new Features(
                Arrays.stream(rows).mapToObj(row -> patient(source, row)).toList(),
                batches,
                names,
                names.stream().map(name -> source.values(name, rows)).toArray(double[][]::new));
    }

    private int[] rows(FeatureSource source) {
        return Arrays.stream(source.rows())
                .filter(row -> patients.contains(patient(source, row)) && source.hasValues(row))
                .boxed()
                .sorted(Comparator.<Integer, String>comparing(row -> patient(source, row))
                        .thenComparing(row -> source.key(row).toString()))
                .mapToInt(row -> row)
                .toArray();
    }

    private String patient(FeatureSource source, int row) {
        return facts(source, row).patient();
    }

    private Facts facts(FeatureSource source, int row) {
        return Objects.requireNonNull(facts.get(source.table())).get(row);
    }
}
