package org.merit.io.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;

class TidyStudyTest {
    private static final String TRUTH = "case,lesion/n,/d,a/d,b";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            case,truth,rating/10,1,-2/9,0,0 >> 1:1:9,=0 1:1:10,1=-2
            Case ID;Truth;Score/a;Normal;0,5/b;DISEASED;1 >> 1:1:a,=0.5 1:1:b,1=1
            case,truth,rating/007,no,1/07,FALSE,2/7,signal-present,3/NA,1.0,4 >> 1:1:007,=1 1:1:07,=2 1:1:7,1=3 1:1:NA,1=4
            reader,case,rating/x,a,1/y,b,2 > case,truth/b,present/a,absent > 1:x:a,=1 1:y:b,1=2
            patient,truth,rating/p,0,1 >> 1:1:p,=1
            case,truth,rating,localised/a,0,1,/b,1,2,yes/c,1,3,no/d,1,unmarked, >> 1:1:a,=1 1:1:b,1=2 1:1:c,=3 1:1:d
            reader,case,region,truth,rating/x,a,left,1,1/y,a,right,1,2 >> 1:x:a,1=1 1:y:a,1=2
            case,lesion,rating/d,b,1/d,,2/d,NA,3/d,0,-1 > case,lesion/n,0/d,a/d,b > 1:1:d,=3,=2,=-1,b=1 1:1:n
            case,lesion,rating/d,0,1 > case,lesion/n,/d,0/d,1 > 1:1:d,0=1 1:1:n
            reader,case,lesion,rating/x,d,a,1/y,d,,unmarked > case,lesion/n,/d,a > 1:x:d,a=1 1:x:n 1:y:d 1:y:n
            reader,case,lesion,rating/x,d,a,1 > case,lesion,readers/n,,x;z/d,a,x > 1:x:d,a=1 1:x:n 1:z:n
            readerID,caseID,modalityID,score/truth,a,truth,1/r,a,m,3 >> m:r:a,1=3
            """)
    void readsTablesAsPeopleSaveThem(String ratings, @Nullable String truth, String marks) {
        assertEquals(marks, Studies.marks(new Studies(folder).tidy(ratings, truth)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            case,truth,rating/a,0,1/a,0,2 >> ratings.csv, row 3: duplicate rating
            reader,case,truth,rating/x,a,0,1/y,a,1,2 >> row 3: case 'a' has two truths
            case,truth,rating/a,0,1 > case,truth/a,1 > ratings.csv, row 2: case 'a' has two truths
            case,truth,rating/a,1,1/b,2,2 >> row 3: the column 'truth' holds '2', a code that could mean either
            case,truth,rating/a,-1,1 >> holds '-1'
            case,truth,rating/a,,1 >> row 2: the column 'truth' is empty
            case,truth,rating/a,0, >> row 2: the column 'rating' is empty
            case,truth,rating/a,0,NA >> holds 'NA', but a rating must be a number
            case,truth,rating/a,0,high >> not a number
            case,truth,rating/,0,1 >> row 2: the column 'case' is empty
            case,rating/a,1 >> --truth
            case,rating/07,1 > case,truth/7,1 > ratings.csv, row 2: unknown case '07'
            patient,case,truth,rating/p,1,0,1/q,1,0,1 >> row 3: case '1' belongs to patient 'q'
            case,truth,rating,localized/a,1,1, >> the column 'localized' is empty
            case,truth,rating,localized/a,0,1,1 >> is normal
            case,lesion,rating/d,a,1 >> --truth
            case,lesion,rating/d,,/ > case,lesion/d,a > row 2: the column 'rating' is empty
            case,lesion,rating/d,a,1/d,a,2 > case,lesion/d,a > row 3: duplicate rating
            case,lesion,rating/d,b,1 > case,lesion/d,a > row 2: unknown lesion 'b'
            case,lesion,rating/d,a,1 > case,lesion/-,-/d,a > row 2: '-' is no case's id
            case,lesion,rating/n,,1 > case,lesion/d,a > row 2: unknown case 'n'
            case,lesion,rating/d,a,1 > case,lesion/d,a/d, > truth.csv, row 3: case 'd' has two truths
            case,lesion,rating/d,a,1 > case,lesion/d,a/d,a > truth.csv, row 3: duplicate truth
            case,lesion,rating/d,a,1 > case,lesion,weight/d,a,.5/d,b,.48 > row 2: the lesion weights of case 'd' sum to 0.98
            case,lesion,rating/d,a,1 > case,lesion,weight/d,a,2/d,b,-1 > must be 0 or more
            case,lesion,rating/d,a,1 > case,lesion,weight/d,a,1/d,b, > row 3: only some lesions
            case,lesion,rating/d,,1 > case,lesion,weight/d,0,1 > a weight or a position, but no lesion
            reader,case,lesion,rating/y,d,a,1 > case,lesion,readers/d,a,x > row 2: the truth does not list reader 'y'
            case,x_mm,y_mm,rating/d,0,0,1 > case,lesion,x_mm,y_mm/d,a,0,0 > --radius-mm
            """)
    void refusesByRowAndCause(String ratings, @Nullable String truth, String cause) {
        Studies.assertRefused(cause, () -> new Studies(folder).tidy(ratings, truth));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            case,rating/a,1 > case,truth/a,0/b,1 > 1 of the truth's 2 cases have no rating
            case,lesion,rating/1,a,1 > case,lesion/1,a/2,/3,/4,/Total, > 'Total' counts as a case
            arm,case,truth,rating/x,a,0,1/y,b,1,2 >> If one of 'arm' is meant
            reader,method,case,lesion,rating/x,A,d,a,1/y,B,d,a,1 > case,lesion/d,a > no marks by reader 'y' under method 'A'
            """)
    void saysWhatItAssumed(String ratings, @Nullable String truth, String warning) {
        Studies studies = new Studies(folder);
        studies.tidy(ratings, truth);
        assertTrue(studies.warnings.toString().contains(warning), studies.warnings.toString());
    }

    @Test
    void anUndeclaredSplitPlotIsPointedOut() {
        Studies studies = new Studies(folder);
        studies.tidy(
                IntStream.range(0, 16)
                        .mapToObj(k -> "/" + k / 8 + "," + k + ",1,5")
                        .collect(Collectors.joining("", "reader,case,lesion,rating", "")),
                IntStream.range(0, 16)
                        .mapToObj(k -> "/" + k + ",1")
                        .collect(Collectors.joining("", "case,lesion", "")));
        assertTrue(studies.warnings.get(0).contains("marked no case in common"));
    }

    @Test
    void regionsAndPatientsMakeClusters() {
        Studies studies = new Studies(folder);
        assertEquals(
                List.of(Case.of("a/L", "a", false), Case.of("a/R", "a", true)),
                studies.tidy("case,region,truth,rating/a,R,1,2/a,L,0,1", null)
                        .cases()
                        .all());
        assertEquals(
                List.of(Case.of("a", "p", false), Case.of("b", "p", true)),
                studies.tidy("patient,case,rating/p,a,1/p,b,2", "case,truth/a,0/b,1")
                        .cases()
                        .all());
    }

    @Test
    void weightsAreEqualUnlessGivenAndAreScaledWhenNearlyRight() {
        Studies studies = new Studies(folder);
        assertEquals(
                0.5, studies.tidy("case,lesion,rating/d,a,1", TRUTH).cases().weight(0));
        Cases cases = studies.tidy("case,lesion,rating/d,a,1", "case,lesion,weight/d,b,0.66/d,a,0.33")
                .cases();
        assertEquals(1 / 3.0, cases.weight(0), 1e-15);
    }

    @Test
    void positionsAreReadOnceAndScoredAtAnyRadius() {
        Studies studies = new Studies(folder);
        Path marks = studies.file("m.csv", "case,x_mm,y_mm,z_mm,rating/d,3,0,4,2/n,0,0,0,1");
        Path truth = studies.file("t.csv", "case,lesion,X (mm),Y (mm),Z (mm)/d,1,0,0,0/n,,,,");
        for (Paradigm paradigm : List.of(Paradigm.FROC, Paradigm.LROC)) {
            LoadedStudy loaded = StudyFiles.load(marks, truth, new StudyOptions(paradigm, 5.0), studies.warnings::add);
            assertEquals(paradigm, loaded.study().paradigm());
            assertEquals("1:1:d,1=2 1:1:n,=1", Studies.marks(loaded.study()));
            assertEquals(
                    "1:1:d,=2 1:1:n,=1",
                    Studies.marks(loaded.positions().orElseThrow().scored(4.9)));
        }
        Path flat = studies.file("f.csv", "case,lesion,x_mm,y_mm/d,1,0,0/n,,,");
        Studies.assertRefused(
                "f.csv: there is no column 'z_mm'",
                () -> StudyFiles.read(marks, flat, new StudyOptions(null, 5.0), studies.warnings::add));
    }
}
