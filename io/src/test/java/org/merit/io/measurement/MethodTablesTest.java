package org.merit.io.measurement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;

class MethodTablesTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private MethodTable read(String text, MethodChoice choice) throws IOException {
        return MethodTables.read(
                Files.writeString(folder.resolve("t.csv"), text.replace('/', '\n')), choice, warnings::add);
    }

    @Test
    void wideAndLongTablesAgreeInAnyOrder() throws IOException {
        Random random = new Random(3);
        double[][] values = new double[12][];
        List<String> wide = new ArrayList<>();
        List<String> tall = new ArrayList<>();
        for (int at = 0; at < values.length; at++) {
            values[at] = random.doubles(3).toArray();
            wide.add(values[at][2] + ",c" + at + "," + values[at][0] + ",p" + at / 2 + "," + values[at][1]);
            for (int method = 0; method < 3; method++) {
                tall.add(values[at][method] + "," + "aBc".charAt(method) + ",c" + at + ",p" + at / 2);
            }
        }
        Collections.shuffle(wide, random);
        Collections.shuffle(tall, random);
        for (String text : List.of(
                "c,Case ID,a,patient,B/" + String.join("/", wide),
                "value,Modality,case,patient/" + String.join("/", tall))) {
            MethodTable table = read(text, MethodChoice.ALL);
            assertThat(table.methods()).containsExactly("a", "B", "c");
            assertThat(table.values()).isDeepEqualTo(values);
            assertThat(table.patients()).startsWith("p0", "p0", "p1");
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void otherColumnsAreNotMethods() throws IOException {
        StringBuilder text = new StringBuilder("X,case,Age (years),true_value,note,StudyID,A,B");
        for (int at = 1; at <= 12; at++) {
            text.append("/%d,c%d,%d,%d.5,fine,%d,%d.25,%d".formatted(at, at, 40 + 3 * at, at, 7 * at, at, at * at));
        }
        assertThat(read(text.toString(), MethodChoice.ALL).methods()).containsExactly("A", "B");
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("'X'", "'Age (years)'", "'true_value'", "'note'", "'StudyID'");
        assertThat(read(text.toString(), new MethodChoice(List.of("x", "b"), null, false))
                        .methods())
                .containsExactly("B", "X");
    }

    @Test
    void lesionsOfACaseShareTheirPatient() throws IOException {
        String text =
                "case,label,voxels,volume_ml,segmentation/p,1,9,1,a/p,2,9,2,a/p,1,9,4,b/p,2,9,8,b/q,1,9,3,a/p,2,9,8,b";
        MethodTable table = read(text, new MethodChoice(List.of(), "Volume (ml)", true));
        assertThat(table.cases()).containsExactly("p/1", "p/2");
        assertThat(table.patients()).containsExactly("p", "p");
        assertThat(table.values()[1]).containsExactly(Math.log(2), Math.log(8));
        assertThat(table.incomplete()).containsExactly("q/1");
        assertThat(String.join(" ", warnings)).contains("counted once: 1", "row 7", "1 of 3 cases");
    }

    @Test
    void replicatesAreNotFurtherCases() throws IOException {
        MethodTable table = read("case,replicate,A,B/p,10,5,6/p,2,3,4/p,1,1,NA", MethodChoice.ALL);
        assertThat(table.values()).isDeepEqualTo(new double[][] {{3, 4}});
        assertThat(table.incomplete()).isEmpty();
        assertThat(warnings).singleElement().asString().contains("1 more");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            case,A,B/p,1,2/q,0,3 | row 3: the column 'A' holds 0, but --log
            case,A,B/p,1,2/p,1,3 | row 3: the case 'p' has another value from 'B' in row 2
            case,A,B/p,1,2 ml/q,1,3 ml | row 2: the column 'B' holds '2 ml'
            case,A,A/p,1,2 | two columns are headed 'A'
            case,A,B/p,1,2/q,2,3/Total,3,5 | row 4: 'Total' seems to sum up
            case,A,reference/p,1,2 | 'reference' could be a method or the truth
            case,patient,A/1,p,2/1,q,3 | belongs to the patient 'q'
            case,method,tlg,suv/p,a,1,2 | Name it with --measure: 'tlg', 'suv'
            case,method,measure,value/p,a,tlg,2/p,a,suv,3 | several measures
            case,label,voxels,volume_ml/p,1,2,3 | different quantities, not methods
            case,method,value/p,a,1/q,A,2 | no case has a value from every method
            """)
    void faultsAreNamed(String text, String message) {
        assertThatThrownBy(() -> read(text, new MethodChoice(List.of(), null, true)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("t.csv")
                .hasMessageContaining(message);
    }
}
