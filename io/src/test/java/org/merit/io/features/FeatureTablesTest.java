package org.merit.io.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.io.table.CsvTables;
import org.merit.io.table.Tables;

class FeatureTablesTest {
    @TempDir
    Path folder;

    @Test
    void whereThereAreTagsOnlyTheyAreFeatures() {
        FeatureTable table = read("""
                case,patient,label,ldh,stat_code,stat_mean,log_3_cm_contrast_3D_comb
                a,p,1,200,1,2.5,
                b,p,2,300,2,3.5,7
                """);
        assertThat(table.names()).containsExactly("stat_mean", "log_3_cm_contrast_3D_comb");
        assertThat(table.values()[0]).containsExactly(2.5, Double.NaN);
        assertThat(table.ids()).containsExactly("a", "b");
        assertThat(table.patients()).containsExactly("p", "p");
        assertThat(table.labels()).contains(List.of("1", "2"));
        assertThat(table.methods()).isEmpty();
    }

    @Test
    void otherwiseNumericColumnsWithoutARoleAre() {
        String text = "ID;Age;OS event;note;f1;f2;g\n7;60;1;x;1,5;2;3\n8;70;0;y;2,5;NA;4\n";
        assertThat(read(text).names()).containsExactly("f1", "f2", "g");
        assertThat(read(text, "F?", "age").names()).containsExactly("Age", "f1", "f2");
        assertThatThrownBy(() -> read(text, "h*")).hasMessageContaining("'h*'");
        assertThatThrownBy(() -> read("id,f\na,1\nb,high\n")).hasMessageContainingAll("row 3", "'high'");
        assertThatThrownBy(() -> read("id,f,f\na,1,2\n")).hasMessageContaining("two columns");
    }

    @Test
    void otherColumnsKeepTheirTextAndPlaces() {
        FeatureTable table = read(",f,case,g,note\n0,1,007,2,x y\n1,3,008,4,\n").keeping(List.of("g"));
        assertThat(CsvTables.text(table.with(new double[][] {{0.5}, {Double.NaN}})))
                .isEqualTo(",case,g,note\n0,007,0.5,x y\n1,008,,\n");
    }

    @Test
    void aKeepListHoldsForEachMethodOrForAll() throws IOException {
        KeepList list = KeepList.read(Files.writeString(
                folder.resolve("screen.csv"), "method,feature,keep\n,a,true\nx,b,TRUE\ny,b,false\nx,c,no\n"));
        List<String> names = List.of("a", "b", "c", "d");
        assertThat(list.kept(names, "x")).containsExactly("a", "b");
        assertThat(list.kept(names, "y")).containsExactly("a");
        assertThat(list.kept(names)).containsExactly("a");
        assertThatThrownBy(() -> list.kept(List.of("c"))).hasMessageContaining("keeps none");
        assertThatThrownBy(() -> list.kept(List.of("d"))).hasMessageContaining("lists none");
    }

    private static FeatureTable read(String text, String... features) {
        return FeatureTables.of(Tables.parse(Path.of("features.csv"), text), List.of(features), List.of());
    }
}
