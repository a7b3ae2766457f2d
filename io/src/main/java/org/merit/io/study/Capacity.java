package org.merit.io.study;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Refuses, with the reason, what a format cannot hold. */
final class Capacity {
    private final ReaderStudy study;
    private final Path file;
    private final StudyFormat format;
    private final Consumer<String> warnings;

    /** Makes the checks that all formats share. */
    Capacity(ReaderStudy study, Path file, StudyFormat format, Consumer<String> warnings) {
        this.study = study;
        this.file = file;
        this.format = format;
        this.warnings = warnings;
        if (!format.suits(file)) {
            throw new InputException(
                    file + ": " + format.title() + " must have a name that ends in " + format.endings() + ".");
        }
        boolean workbook = format == StudyFormat.JAFROC || format == StudyFormat.JAFROC_OLD;
        boolean tidy = format == StudyFormat.TIDY;
        require(tidy || workbook || study.paradigm() == Paradigm.ROC, "a " + study.paradigm() + " study, only ROC");
        require(tidy || !study.cases().clustered(), "several cases or regions of one patient");
        if (study.paradigm() == Paradigm.ROC || (study.paradigm() == Paradigm.LROC && !tidy)) {
            Reads.each(
                    study,
                    (method, reader, reading, k) ->
                            require(reading.rating(k) != Reading.UNMARKED, "a case that was read but not rated"));
        }
        requireIds(allIds(), id -> !id.isEmpty() && id.equals(id.strip()), "it is empty or has spaces around it");
    }

    void require(boolean held, String what) {
        if (!held) {
            throw new InputException(file + ": " + format.title() + " cannot hold " + what + "."
                    + (format == StudyFormat.TIDY ? "" : " Write a tidy table (.csv) instead."));
        }
    }

    void requireIds(Stream<String> ids, Predicate<String> held, String why) {
        ids.filter(held.negate()).findFirst().ifPresent(id -> {
            throw new InputException(file + ": " + format.title() + " cannot hold the id " + Ids.quote(id) + ", as "
                    + why + ". Rename it, or choose another format.");
        });
    }

    void warn(String warning) {
        warnings.accept(warning);
    }

    Stream<String> caseIds() {
        return study.cases().all().stream().map(Case::id);
    }

    Stream<String> lesionIds() {
        return study.cases().all().stream()
                .flatMap(one -> one.lesions().stream())
                .map(Case.Lesion::id);
    }

    Stream<String> readersAndMethods() {
        return Stream.concat(study.readers().stream(), study.methods().stream());
    }

    Stream<String> allIds() {
        return Stream.concat(readersAndMethods(), Stream.concat(caseIds(), lesionIds()));
    }
}
