package org.merit.reader;

import java.util.List;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.Store;

/**
 * Gives out and ends readers' links.
 *
 * @param base the server's address as readers reach it
 */
public record ReaderLinks(Store store, String studyId, String base) {
    /** Where {@code merit serve} listens unless told otherwise. */
    public static final String LOCAL = "http://127.0.0.1:8080";

    private static final Pattern BASE = Pattern.compile(
            "(?i)(https://([a-z0-9.-]+|\\[[0-9a-f:]+])|http://(localhost|127(\\.\\d{1,3}){3}|\\[::1]))(:\\d{1,5})?/?");

    public ReaderLinks {
        if (!BASE.matcher(base).matches()) {
            throw new InputException("--url '" + base
                    + "' must be the address that 'merit serve' prints, with no path, such as https://merit.example.org or "
                    + LOCAL + ".");
        }
    }

    public Result invite(List<String> names, boolean scripted) {
        return shown(
                "study invite",
                "Send each reader their own link. It is shown only now, and whoever has it can answer in their name.",
                store.readers().invite(studyId, names, scripted));
    }

    public Result preview() {
        return shown(
                "study preview",
                "This link shows the study as a reader sees it. Its answers never count, and an earlier preview has ended.",
                List.of(store.readers().preview(studyId)));
    }

    public Result relink(String name) {
        return shown(
                "study relink",
                "The old link no longer works. The reader goes on where they were.",
                List.of(store.readers().relink(studyId, name)));
    }

    public static Result revoke(Store store, String studyId, String name) {
        store.readers().revoke(studyId, name);
        return StudyActions.about(store, studyId, "study revoke")
                .answer("The link of " + name
                        + " no longer works. Their answers are kept, and 'merit study relink' lets them go on.")
                .build();
    }

    /** The links stand in the answer, as a summary cuts a long table short. */
    private Result shown(String command, String advice, List<Invitation> invitations) {
        Result.Builder result = StudyActions.about(store, studyId, command).answer(advice);
        Table.Builder table = Table.withColumns("reader", "group", "scripted", "link");
        for (Invitation one : invitations) {
            result.answer(one.reader().name() + ": " + one.link(base));
            table.row(one.reader().name(), one.reader().group(), one.reader().scripted(), one.link(base));
        }
        if (!store.studies().get(studyId).open() && !invitations.get(0).reader().preview()) {
            result.warning("The study is closed. 'merit study open " + studyId + "' lets readers answer.");
        }
        return result.table("links", "Links", "", table.build(), NamedTable.Shown.DATA)
                .build();
    }
}
