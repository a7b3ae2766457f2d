package org.merit.reader.results;

import java.util.List;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.reader.design.Block;
import org.merit.reader.design.Plan;
import org.merit.reader.store.ReaderProgress;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;
import org.merit.workflow.comparison.Prose;

/** What studies there are, and how far their readers have come. It shows nobody's performance. */
public final class StudyOverview {
    private StudyOverview() {}

    public static Result list(Store store) {
        List<Study> studies = store.studies().list();
        Table.Builder table = Table.withColumns("id", "name", "paradigm", "open", "readers", "finished", "answers");
        for (Study study : studies) {
            List<ReaderProgress> readers = store.readers().progress(study.id());
            table.row(
                    study.id(),
                    study.design().name(),
                    Words.paradigm(study.design().task()),
                    study.open(),
                    readers.size(),
                    readers.stream()
                            .filter(one -> one.answered() >= one.total())
                            .count(),
                    study.answers());
        }
        return Result.builder("study list", "Reader studies")
                .answer(
                        studies.isEmpty()
                                ? "There is no study yet. 'merit study create' makes one."
                                : "The folder holds " + studies.size()
                                        + (studies.size() == 1 ? " study." : " studies."))
                .table("studies", "Studies", "", table.build(), NamedTable.Shown.SUMMARY)
                .build();
    }

    /** One study, with its id as the setting {@code study}. */
    public static Result show(Store store, String studyId, String command) {
        Snapshot snapshot = Snapshot.of(store, studyId);
        Study study = snapshot.study();
        List<Participant> readers = snapshot.participants();
        Result.Builder result = Result.builder(command, study.design().name())
                .answer("The study's id is " + study.id() + ", and it is " + (study.open() ? "open" : "closed") + ".")
                .answer(design(snapshot))
                .answer(
                        readers.isEmpty()
                                ? "No reader is invited yet. 'merit study invite' gives their links."
                                : "Finished: "
                                        + readers.stream()
                                                .filter(Participant::finished)
                                                .count() + " of " + Prose.count(readers.size(), "reader") + ".")
                .setting("study", study.id())
                .setting("open", study.open())
                .table("readers", "Readers", "Times are UTC.", readers(snapshot), NamedTable.Shown.SUMMARY);
        study.warnings().forEach(result::warning);
        return result.build();
    }

    static Table readers(Snapshot snapshot) {
        Table.Builder table = Table.withColumns(
                "reader", "group", "scripted", "revoked", "status", "answered", "total", "last_answer", "resumes");
        for (Participant one : snapshot.participants()) {
            ReaderProgress progress = one.progress();
            table.row(
                    one.name(),
                    progress.reader().group(),
                    one.scripted(),
                    progress.reader().revoked(),
                    one.status(),
                    one.reads().size(),
                    progress.total(),
                    Words.time(progress.lastAnswer()),
                    Words.time(progress.resumeAt()));
        }
        return table.build();
    }

    static String design(Snapshot snapshot) {
        Plan plan = snapshot.study().design().plan();
        List<String> methods = snapshot.methods();
        return "The task is " + Words.paradigm(snapshot.task()) + ", on "
                + Prose.count(snapshot.cases(Block.TEST), "test case") + " under "
                + Prose.count(methods.size(), "method") + " (" + Prose.list(methods) + ") and "
                + Prose.count(snapshot.cases(Block.TRAINING), "training case")
                + ". The design is " + (plan.groups() == 1 ? "crossed" : "a split plot of " + plan.groups() + " groups")
                + (methods.size() == 1
                        ? ""
                        : ", with "
                                + (plan.washoutDays() == 0
                                        ? "no washout"
                                        : "a washout of " + Words.span(plan.washoutDays())))
                + ", and its seed is " + plan.seed() + ".";
    }
}
