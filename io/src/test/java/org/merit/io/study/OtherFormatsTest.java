package org.merit.io.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.io.table.RowSource;
import org.merit.io.table.Workbooks;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;

class OtherFormatsTest {
    private static final String NEW = "CaseID LesionID Weight ReaderID ModalityID Paradigm/";
    private static final String OLD = "CaseID LesionID Weight/";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            a.imrmc > notes, and more/BEGIN DATA:/r,007,m,-1/-1,007,0,1 > m:r:007,1=-1
            a.txt > N0: 1/begin data;;;/truth;a;truth;0/r;a;m;0,5 > m:r:a,=0.5
            a.lrc > title/Dr X/"a b" "c"/L small/1 2 note 7/*/3 4/*/# > a b:Dr X:1,=1 a b:Dr X:2,1=3 c:Dr X:1,=-2 c:Dr X:2,1=-4
            a.dat > /x/"m"/L/1/*/2/*/y/3/*/4/*/# > m:x:1,=1 m:x:2,1=2 m:y:1,=3 m:y:2,1=4
            """)
    void readsTextFormats(String name, String text, String marks) {
        Studies studies = new Studies(folder);
        assertEquals(marks, Studies.marks(studies.read(studies.file(name, text), null)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            a.imrmc > truth,a,truth,0 > no line 'BEGIN DATA:'
            a.imrmc > x//BEGIN DATA:/truth,a,truth,0/r,b,m,1 > row 5: unknown case 'b'
            a.imrmc > BEGIN DATA:/truth,a,truth,2 > row 2: the truth is 2
            a.imrmc > BEGIN DATA:/truth,a,truth,0/truth,a,truth,1 > row 3: case 'a' has two truths
            a.imrmc > BEGIN DATA:/r,a,m,1 > no truth rows
            a.lrc > t/x/"m"/L/1/*/2/* > ends early
            a.lrc > t/x/"m" "n"/L/1 2/* > row 4: L or S
            a.lrc > t/x/"m" "n"/L L/1 Normal Case 1/* > row 5: '1 Normal Case 1' has no rating for method 'n'
            a.lrc > t/x/"m"/L/1/*/2/*/y/3/4/*/5/*/# > row 12: reader 'y' has 2 normal cases
            a.lrc > t/x/"m"/L/1/*/2/*/x/3/*/5/*/# > row 9: a new reader's id
            """)
    void refusesTextFormatsByRowAndCause(String name, String text, String cause) {
        Studies studies = new Studies(folder);
        Studies.assertRefused(cause, () -> studies.read(studies.file(name, text), null));
    }

    @Test
    void countsThatDisagreeArePointedOut() {
        Studies studies = new Studies(folder);
        studies.read(studies.file("a.imrmc", "N0:1/NR:2/BEGIN DATA:/truth,a,truth,0/r,a,m,1"), null);
        assertEquals(1, studies.warnings.size());
        assertTrue(studies.warnings.get(0).contains("NR: 2, but the ratings have 1"));
    }

    @Test
    void methodsKeepTheirLabelsWhateverTheOrderOfRows() {
        String truth = NEW + "1 0 0 x B,A FROC/2 1 1 x B,A FCTRL";
        for (String marks : List.of("/x A 1 1/x B 1 2", "/x B 1 2/x A 1 1")) {
            assertEquals("A:x:1,=1 A:x:2 B:x:1,=2 B:x:2", Studies.marks(workbook(truth, marks, "")));
        }
    }

    @Test
    void aWorkbookNeedsNoNormalCases() {
        ReaderStudy study = workbook(OLD + "1 1 0/1 2 0/2 1 0", "/x A 2 1", "/x A 1 2 5");
        assertEquals("A:x:1,2=5 A:x:2,=1", Studies.marks(study));
    }

    @Test
    void theOldLayoutIsRocOnlyIfEachCaseHasOneRating() {
        String truth = OLD + "1 0 0/2 1 1";
        assertEquals(Paradigm.ROC, workbook(truth, "/x A 1 1", "/x A 2 1 5").paradigm());
        assertEquals(Paradigm.FROC, workbook(truth, "/x A 1 1/x A 1 2", "").paradigm());
        assertEquals(Paradigm.FROC, workbook(truth, "/x A 1 1/x A 2 2", "").paradigm());
        assertEquals(Paradigm.FROC, workbook(truth, "", "/x A 2 1 5").paradigm());
    }

    @Test
    void readersMayBeNestedInMethods() {
        ReaderStudy study = workbook(NEW + "1 1 1 (x,y) A froc/1 1 1 (z) B split-plot-a", "", "/z B 1 1 5");
        assertEquals("A:x:1 A:y:1 B:z:1,1=5", Studies.marks(study));
        Studies.assertRefused(
                "SPLIT-PLOT-A gives each reader one method",
                () -> workbook(NEW + "1 1 1 x,z A,B FROC/2 0 0 x,z A,B SPLIT-PLOT-A", "", "/z B 1 1 5"));
    }

    @Test
    void aWorkbookMustAgreeWithItsTruth() {
        Studies.assertRefused(
                "sheet 'nl', row 2: case '1' is diseased", () -> workbook(NEW + "1 1 1 x A ROC", "/x A 1 1", ""));
        Studies.assertRefused("does not list reader 'y'", () -> workbook(NEW + "1 0 0 x A ROC", "/y A 1 1", ""));
        Studies.assertRefused("Paradigm, must say", () -> workbook(NEW + "1 0 0 x A ROI", "/x A 1 1", ""));
        Studies.assertRefused("header is missing", () -> workbook("1 0 0/2 1 1", "/x A 1 1", ""));
    }

    private ReaderStudy workbook(String truth, String falseMarks, String lesionMarks) {
        Path file = folder.resolve("study.xlsx");
        Workbooks.write(
                file,
                Map.of(
                        "Truth",
                        rows(truth),
                        "nl",
                        rows("R M C Rating" + falseMarks),
                        "TP",
                        rows("R M C L Rating" + lesionMarks)));
        return new Studies(folder).read(file, null);
    }

    private static RowSource rows(String text) {
        return sink -> Stream.of(text.split("/", -1)).forEach(row -> sink.accept(List.of(row.split(" ", -1))));
    }
}
