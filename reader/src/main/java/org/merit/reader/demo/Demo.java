package org.merit.reader.demo;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.io.OutputFiles;
import org.merit.io.ScratchFolder;
import org.merit.reader.source.StudySource;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.Reader;
import org.merit.reader.store.ReaderProgress;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;

/** Studies to try, which scripted readers have finished, so that their reports work at once. */
public final class Demo {
    /** It ends each study's instructions, and with the name tells a demo from a user's own study. */
    private static final String NOTICE =
            "This is a demo. The patients are computer phantoms, whose true uptake was blurred"
                    + " and given noise. No scanner was simulated, and the CT never shows a lesion.";

    private static final int SCRIPTED_READERS = 4;
    private static final Skill SKILL = new Skill(0.93, Map.of(DemoFiles.LOW_DOSE, 0.8));

    private static final List<Sample> SAMPLES = List.of(
            new Sample(
                    "Demo: FROC on PET/CT",
                    "Scroll through the lungs, and mark and rate every lesion that you suspect. A case has up to three, and about half have none.",
                    """
                    title: Find the lung lesions
                    paradigm: froc
                    cases: cases.csv
                    lesions: lesions.csv
                    acceptance_radius_mm: 12
                    view: {mode: volume, window: [0, 4], fusion: true, mip: true}
                    """),
            new Sample(
                    "Demo: forced choice",
                    "One of the two slices has a lung lesion at the place that is pointed out. Choose it, and say how sure you are.",
                    """
                    title: Which slice has the lesion?
                    paradigm: afc
                    cases: pairs.csv
                    view: {mode: slice, window: [0, 3], cue: true}
                    """),
            new Sample(
                    "Demo: ROC on PET",
                    "Scroll through the lungs, and rate how likely the case is to have a lesion. About half do.",
                    """
                    title: Is there a lung lesion?
                    paradigm: roc
                    cases: cases.csv
                    lesions: lesions.csv
                    view: {mode: volume, window: [0, 4], fusion: false, mip: true}
                    """));

    private record Sample(String name, String task, String keys) {
        String file() {
            return "name: '" + name + "'\ninstructions: |\n  " + task + "\n\n  " + NOTICE
                    + "\ntraining: 4\ndesign: {washout_days: 0}\n" + keys;
        }

        Optional<Study> in(Store store) {
            return store.studies().list().stream()
                    .filter(study -> study.design().name().equals(name)
                            && study.design().instructions().contains(NOTICE))
                    .findFirst();
        }
    }

    private Demo() {}

    /**
     * Adds whatever of the demo the store lacks, and changes no other study and no answer.
     *
     * @return for each demo study, a new link that nobody has begun
     */
    public static List<Invitation> fill(Store store) {
        List<Sample> missing =
                SAMPLES.stream().filter(sample -> sample.in(store).isEmpty()).toList();
        if (!missing.isEmpty()) {
            create(store, missing);
        }
        List<Invitation> visitors = new ArrayList<>();
        for (Sample sample : SAMPLES) {
            String id = sample.in(store).orElseThrow().id();
            finishScripts(store, id);
            visitors.add(visitor(store, id));
        }
        return visitors;
    }

    private static void create(Store store, List<Sample> samples) {
        Workers workers = Workers.all();
        try (ScratchFolder scratch = new ScratchFolder()) {
            DemoFiles.write(scratch.file(""), workers);
            for (Sample sample : samples) {
                Path file = scratch.file("study.yaml");
                OutputFiles.writeText(file, sample.file());
                store.studies().create(StudySource.read(file, store.images(), workers, Progress.NONE));
            }
        }
    }

    /** An interrupted start is taken up where it stopped. */
    private static void finishScripts(Store store, String id) {
        ScriptedReader script = new ScriptedReader(store, SKILL, new Seed(1));
        for (int number = 1; number <= SCRIPTED_READERS; number++) {
            String name = ScriptedReader.name(number);
            Reader reader = named(store, id, name)
                    .orElseGet(() -> store.readers().invite(id, name, true).reader());
            if (reader.scripted() && !reader.revoked()) {
                script.read(reader);
            }
        }
    }

    /** A visitor who has begun keeps their link and answers. */
    private static Invitation visitor(Store store, String id) {
        for (int number = 1; ; number++) {
            String name = "Visitor " + number;
            Optional<Reader> earlier = named(store, id, name);
            if (earlier.isEmpty()) {
                return store.readers().invite(id, name, false);
            }
            if (!earlier.get().started()
                    && !earlier.get().revoked()
                    && !earlier.get().scripted()) {
                return store.readers().relink(id, name);
            }
        }
    }

    private static Optional<Reader> named(Store store, String id, String name) {
        return store.readers().progress(id).stream()
                .map(ReaderProgress::reader)
                .filter(reader -> reader.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
