package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Unit;
import org.merit.reader.design.Block;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;

class ForcedChoiceTest extends SourceFixture {
    private static final String AFC = "paradigm: afc";

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            1 => case,image,truth | 1,s1.nii,synthetic | 1,r1.nii,Real | 2,r2.nii,real | 2,s2.nii,fake
            1 => set,case,image,truth | 1,a,s1.nii,synthetic | 1,b,r1.nii,real | 2,c,r2.nii,real | 2,d,s2.nii,synthetic
            real vs gan => case,method,image,truth | 1,gan,s1.nii,0 | 1,real,r1.nii,1 | 2,real,r2.nii,1 | 2,gan,s2.nii,0
            real vs gan => case,patient,method,image,truth | 1,p,real,r1.nii,1 | 2,q,real,r2.nii,1 | 3,p,gan,s1.nii,0 | 4,q,gan,s2.nii,0
            """)
    void everyLayoutOfARealismStudyPutsTheRealImageFirst(String method, String cases) {
        Draft draft = folder.cases(cases).read(AFC);

        assertThat(draft.warnings()).isEmpty();
        assertThat(draft.design().task().question()).isEqualTo("Which image is the real one?");
        assertThat(draft.items())
                .extracting(Item::caseId, Item::method)
                .containsExactly(tuple("1", method), tuple("2", method));
        for (Item item : draft.items()) {
            assertThat(item.images())
                    .map(shown -> folder.served(shown.image()).get(0, 0, 0))
                    .containsExactly(firstValue("r" + item.caseId()), firstValue("s" + item.caseId()));
        }
        assertThat(folder.read(AFC + " | question: Which is synthetic?").warnings())
                .singleElement()
                .asString()
                .contains("the real one is scored as right");
    }

    private static float firstValue(String name) {
        return Folder.noise(name + ".nii", Folder.GRID, Unit.SUV, 1).get(0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            case,image,truth | 1,a.nii,1 | 1,b.nii,1 => has 2 images with truth 1
            case,image,truth | 1,a.nii,1 | 1,b.nii,0 | 2,c.nii,1 => case '2' has 1 image, but every forced choice needs 2
            case,image,truth | 1,a.nii,1 | 2,b.nii,1 => the test block has 2 and 0
            case,method,image,truth | 1,real,a.nii,1 | 1,gan,b.nii,0 | 1,vae,c.nii,0 => not clear what is shown together
            set,case,image,truth | 1,a,a.nii,1 | 1,b,b.nii,0 | 2,b,b.nii,1 | 2,c,c.nii,0 => case 'b' has another truth
            set,case,image,truth,block | 1,a,a.nii,1,test | 1,b,b.nii,0,train => set '1' has another block
            case,method,image,truth | 1,x,a.nii,1 | 1,x,b.nii,0 | 2,y,c.nii,1 | 2,y,d.nii,0 => '1' under 'y', '2' under 'x'
            """)
    void badSetsAreRefused(String cases, String message) {
        assertThat(folder.cases(cases).refusal(AFC)).contains(message);
    }

    @Test
    void setsThatShareAPatientAFileOrItsCopyAreOneUnit() {
        folder.image("copy.nii", Folder.noise("f.nii", Folder.GRID, Unit.SUV, 1));
        Draft draft = folder.cases(
                        "case,patient,image,truth | 1,p,a.nii,1 | 1,p,f.nii,0 | 2,q,b.nii,1 | 2,q,f.nii,0 | 3,r,c.nii,1 | 3,r,copy.nii,0"
                                + " | 4,s,d.nii,1 | 4,t,g.nii,0 | 5,t,e.nii,1 | 5,t,h.nii,0 | 6,u,i.nii,1 | 6,u,j.nii,0")
                .read(AFC);

        assertThat(draft.items()).map(Item::patient).containsExactly("p+q+r", "p+q+r", "p+q+r", "s+t", "s+t", "u");
        assertThat(draft.warnings())
                .anyMatch(warning -> warning.contains("The 6 test sets share images or patients, so they count as 3"));
    }

    @ParameterizedTest
    @CsvSource({
        "12, 0, 0, 2, 12",
        "12, 0, 0, 4, 4",
        "0, 10, 10, 2, 10",
        "0, 10, 4, 2, 4",
        "0, 5, 20, 4, 5",
        "3, 4, 3, 3, 3",
        "1, 6, 1, 3, 1"
    })
    void dealtSetsKeepAsManyUnitsAsTheNormalCasesAllow(
            int twinned, int diseased, int normal, int alternatives, int units) {
        StringBuilder cases = new StringBuilder("case,method,patient,truth,image");
        for (int n = 0; n < twinned + diseased + normal; n++) {
            for (int truth : n < twinned ? List.of(1, 0) : List.of(n < twinned + diseased ? 1 : 0)) {
                for (String method : List.of("a", "b")) {
                    cases.append(" | %d-%d,%s,p%d,%d,%d-%d%s".formatted(n, truth, method, n, truth, n, truth, method));
                }
            }
        }
        folder.file("cases.csv", cases.toString());
        for (int seed = 1; seed <= 5; seed++) {
            folder.file(
                    "study.yaml",
                    "paradigm: afc | cases: cases.csv | alternatives: " + alternatives + " | design: {seed: " + seed
                            + "}");
            StudyFile study = StudyFile.read(folder.path.resolve("study.yaml"), Reach.ANYWHERE);
            List<Screen> sets = Layout.of(study, new CaseTable(study, Reach.ANYWHERE, warning -> {}), warning -> {})
                    .screens();

            assertThat(sets).hasSize(2 * (twinned + diseased)).allSatisfy(set -> {
                assertThat(set.rows())
                        .hasSize(alternatives)
                        .doesNotHaveDuplicates()
                        .filteredOn(Row::diseased)
                        .containsExactly(set.first());
                assertThat(set.rows()).map(Row::method).containsOnly(set.method());
                assertThat(set.rows().get(1).patient().equals(set.first().patient()))
                        .isEqualTo(Integer.parseInt(set.first().patient().substring(1)) < twinned);
            });
            assertThat(Groups.distinct(sets, set -> Groups.distinct(set.rows(), Row::caseId)))
                    .hasSize(twinned + diseased);
            assertThat(Groups.distinct(sets, new Clusters(sets, Row::image)::of))
                    .hasSize(units);
        }
    }

    @Test
    void trainingSetsShareNoImageWithTheTest() {
        StringBuilder cases = new StringBuilder("case,image,truth");
        IntStream.range(0, 8).forEach(n -> cases.append(" | %d,i%d.nii,%d".formatted(n, n, n % 2)));
        Draft draft = folder.cases(cases.toString()).read(AFC + " | training: 4");

        assertThat(draft.items())
                .filteredOn(item -> item.block() == Block.TRAINING)
                .hasSize(2);
        assertThat(draft.items()).flatMap(Item::images).hasSize(8).doesNotHaveDuplicates();
    }
}
