package org.merit.cli;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.ReaderLinks;
import org.merit.reader.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The actions of {@code merit study} on readers' links. */
abstract class LinkCommand extends DataCommand.OnStudy {
    @Option(
            names = "--url",
            paramLabel = "URL",
            order = 1,
            description = "The server's address as readers reach it (default: " + ReaderLinks.LOCAL + ").")
    String url = ReaderLinks.LOCAL;

    abstract Result give(ReaderLinks links);

    @Override
    final Result compute(Store store, Workers workers, Progress progress) {
        return give(new ReaderLinks(store, id, url));
    }

    @Command(
            name = "invite",
            description = "Add readers, and print their links.",
            footer = {
                "%nExample:",
                "  merit study invite lung 'Reader A' 'Reader B' --url https://merit.example.org --data studies"
            })
    static final class Invite extends LinkCommand {
        @Parameters(
                index = "1..*",
                arity = "1..*",
                paramLabel = "NAME",
                description = "As it should stand in the report.")
        List<String> names = new ArrayList<>();

        @Option(
                names = "--scripted",
                order = 2,
                description = "They are programs, to be labelled so and kept apart from people.")
        boolean scripted;

        @Override
        Result give(ReaderLinks links) {
            return links.invite(names, scripted);
        }
    }

    @Command(
            name = "preview",
            description = "Print a link to try the study, whose answers never count.",
            footer = {"%nExample:", "  merit study preview lung --data studies"})
    static final class Preview extends LinkCommand {
        @Override
        Result give(ReaderLinks links) {
            return links.preview();
        }
    }

    @Command(
            name = "relink",
            description = "Replace a reader's lost or revoked link.",
            footer = {"%nExample:", "  merit study relink lung 'Reader A' --data studies"})
    static final class Relink extends LinkCommand {
        @Parameters(index = "1", paramLabel = "NAME", description = "The reader.")
        String name = "";

        @Override
        Result give(ReaderLinks links) {
            return links.relink(name);
        }
    }

    @Command(
            name = "revoke",
            description = "End a reader's link, and keep their answers.",
            footer = {"%nExample:", "  merit study revoke lung 'Reader A' --data studies"})
    static final class Revoke extends DataCommand.OnStudy {
        @Parameters(index = "1", paramLabel = "NAME", description = "The reader.")
        String name = "";

        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return ReaderLinks.revoke(store, id, name);
        }
    }
}
