package org.merit.io.study;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.StudyBuilder;

class RoundTripTest {
    private static final List<String> IDS =
            List.of("=A1", "007", "7", "NA", "Zoë 李", "1e5", "-2", "'@x", "<b>&", "12345678901234567890");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "ROC, false, s.csv, tidy", "LROC, false, s.csv, tidy", "FROC, true, s.csv, tidy", "FROC, false, s.csv, tidy",
        "ROC, false, s.xlsx, jafroc", "LROC, false, s.xlsx, jafroc", "FROC, false, s.xlsx, jafroc",
                "FROC, true, s.xls, jafroc",
        "ROC, true, s.xlsx, jafroc-old", "FROC, true, s.xls, jafroc-old", "ROC, false, s.imrmc, imrmc",
                "ROC, false, s.txt, or-dbm"
    })
    void aStudyComesBackToTheBit(Paradigm paradigm, boolean crossed, String name, String format) {
        for (int seed = 0; seed < 3; seed++) {
            ReaderStudy study = random(paradigm, crossed, IDS, new Random(seed));
            Studies.assertSame(study, new Studies(folder).throughFile(study, name, StudyFormat.named(format)));
        }
    }

    @Test
    void tidyTablesHoldAnyIdsAndPatientsAndReadersWithoutMarks() {
        Studies studies = new Studies(folder);
        ReaderStudy odd = random(Paradigm.FROC, false, List.of("a,b", "a", "b", "(c)", "d;\"e\"", "0"), new Random(1));
        Studies.assertSame(odd, studies.throughFile(odd, "s.csv", StudyFormat.TIDY));
        for (ReaderStudy study : List.of(
                studies.tidy("case,region,truth,rating/a,R,1,2/a,L,0,1", null),
                studies.tidy("reader,case,lesion,rating/x,d,a,1/y,d,,unmarked", "patient,case,lesion/p,n,/p,d,a"))) {
            Studies.assertSame(study, studies.throughFile(study, "s.csv", StudyFormat.TIDY));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,A,a,1,1/x,A,b,0,2/y,B,a,1,3/y,B,b,0,4", "x,A,a,1,1/x,B,a,1,2/y,A,b,0,3/y,B,b,0,4"})
    void workbooksHoldNestedDesigns(String rows) {
        Studies studies = new Studies(folder);
        ReaderStudy study = studies.tidy("reader,method,case,truth,rating/" + rows, null);
        Studies.assertSame(study, studies.throughFile(study, "s.xlsx", StudyFormat.JAFROC));
        assertFalse(studies.warnings.toString().contains("design"));
    }

    @Test
    void lrcKeepsAllButTheCasesIds() {
        Studies studies = new Studies(folder);
        ReaderStudy study = studies.tidy("reader,method,case,truth,rating/007,=A 1,a,1,1e-9/007,=A 1,b,0,-3", null);
        assertEquals(
                "=A 1:007:1,=-3 =A 1:007:2,1=1.0E-9",
                Studies.marks(studies.throughFile(study, "s.lrc", StudyFormat.LRC)));
        assertTrue(studies.warnings.get(0).contains("no case ids"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            case,truth,rating,localized/a,1,1,1 > s.imrmc > imrmc > cannot hold a LROC study
            case,truth,rating,localized/a,1,1,1 > s.xlsx > jafroc-old > cannot hold a LROC study
            case,region,truth,rating/a,R,1,2/a,L,0,1 > s.xlsx > jafroc > several cases or regions
            reader,case,truth,rating/x,a,1,1/y,b,0,1 > s.lrc > lrc > not read by all
            reader,case,truth,rating/truth,a,1,1 > s.imrmc > imrmc > the id 'truth'
            reader,case,truth,rating/"x,y",a,1,1 > s.xlsx > jafroc > the id 'x,y'
            case,truth,rating/a,1,1 > s.csv > jafroc > ends in .xlsx or .xls
            case,truth,rating/a,1,1 > ratings.csv > tidy > would be replaced
            """)
    void whatAFormatCannotHoldIsRefusedBeforeWriting(String ratings, String name, String format, String cause) {
        Studies studies = new Studies(folder);
        ReaderStudy study = studies.tidy(ratings, null);
        Studies.assertRefused(
                cause,
                () -> StudyFiles.write(
                        study,
                        folder.resolve(name),
                        StudyFormat.named(format),
                        List.of(folder.resolve("ratings.csv")),
                        studies.warnings::add));
        assertArrayEquals(new String[] {"ratings.csv"}, folder.toFile().list());
    }

    private static ReaderStudy random(Paradigm paradigm, boolean crossed, List<String> ids, Random random) {
        StudyBuilder study = new StudyBuilder(paradigm);
        for (String id : ids) {
            boolean diseased = ids.indexOf(id) % 2 == 0;
            double weight = random.nextDouble();
            study.add(
                    diseased && paradigm == Paradigm.FROC
                            ? new Case(
                                    id, id, List.of(new Case.Lesion("x", weight), new Case.Lesion(id, 1.005 - weight)))
                            : Case.of(id, id, diseased));
            for (String method : ids.subList(0, 2)) {
                for (String reader : ids.subList(0, 5)) {
                    if (!crossed && random.nextInt(3) == 0) {
                        continue;
                    }
                    if (paradigm != Paradigm.FROC) {
                        study.rate(
                                method,
                                reader,
                                id,
                                random.nextGaussian(),
                                paradigm == Paradigm.ROC || random.nextBoolean());
                        continue;
                    }
                    study.read(method, reader, id);
                    random.doubles(random.nextInt(3))
                            .forEach(rating -> study.markFalse(method, reader, id, rating * 1e-7));
                    if (diseased && random.nextBoolean()) {
                        study.markLesion(method, reader, id, id, random.nextGaussian());
                    }
                }
            }
        }
        return study.build();
    }
}
