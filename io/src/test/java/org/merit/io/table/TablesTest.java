package org.merit.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.result.Table;

class TablesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "case,method,rating\n007,a,1234.5\n1e5,b,-2\n",
                "\uFEFFCASE\tModality\tRating \r\n007\ta\t1234.5\r\n1e5\tb\t-2",
                "Rating;Treatment;Case ID\r1.234,5;a;007\r\u22122;b;1e5\r",
                "sep=|\ncase|method|rating\n007|a|1 234,5\n1e5|b|-2,0\n",
                "Ratings, by case; all of them\n\n;;;;\n;case;;method;rating;\n;007;;a;1'234.5;\n;;;;\n;1e5;;b;-2;\n\n",
                "case, method, rating\n\"007\", \"a\", \"1,234.5\"\n 1e5\u00a0, b, -2e0\n",
                "\"case\" \"method\" \"rating\"\n\"007\" \"a\" 1234.5\n\"1e5\" \"b\" -2\n",
                "# made today\n,case,method,rating\n0,=\"007\",a,1234.5\n# next\n,case,method,rating\n1,1e5,b,-2\n\u001a",
                "case,treatment,method,rating,note\n007,x,a,1234.5\n1e5,y,b,-2,\"two\nlines\"\n"
            })
    void everyWayOfSavingGivesTheSameTable(String text) throws IOException {
        InputTable table = Tables.read(write(text), "case", "method", "rating");
        assertThat(texts(table, "case")).containsExactly("007", "1e5");
        assertThat(texts(table, "method")).containsExactly("a", "b");
        assertThat(table.column("rating").numbers()).containsExactly(1234.5, -2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void encodingsAreToldApart(String charset) throws IOException {
        String name = "L\u00e9sion h\u00e9patique du patient M\u00fcller, d\u00e9j\u00e0 trait\u00e9e";
        Path file =
                Files.writeString(folder.resolve("t.txt"), "case;rating\n" + name + ";1\n", Charset.forName(charset));
        assertThat(texts(Tables.read(file, "case"), "case")).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            case;rating/a;1.234/b;0,5 > 1234
            case;rating/a;1.234/b;0.5 > 1.234
            case;rating/a;1,234/b;1,000,000 > 1234
            case;rating;x/a;1,234;0,5 > 1.234
            case,rating/a,1.234 > 1.234
            case;rating/a;0,123 > 0.123
            case;rating/a;NA > NaN
            """)
    void otherCellsSettleWhatAMarkMeans(String text, double first) throws IOException {
        assertThat(Tables.read(write(text.replace('/', '\n')), "case", "rating")
                        .column("rating")
                        .numbers())
                .startsWith(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            case;rating/a;1,234 > row 2: the column 'rating' holds '1,234', which could be 1234 or 1.234
            case;rating/a;1.234 > could be 1.234 or 1234
            case,rating,x/a,1.234,"0,5" > could be 1.234 or 1234
            case,rating//a,1,5/ > row 3: it has 3 cells, but the header has 2
            case,rating/a,70 kg > not a number
            case,rating/a,1e999 > not a number
            case,rating/a,1d > not a number
            case,rating/a,1/b > cut off
            case,rating/a,1/"b,2/c,3/ > row 3 has a quotation mark
            case,ratng/a,1 > no column 'rating' among 'case', 'ratng'
            case,Rating,rating/a,1,2 > both mean rating
            case,rating/ > no rows
            /,,/ > empty
            """)
    void doubtIsRefusedWithFileRowAndCause(String text, String cause) throws IOException {
        Path file = write(text.replace('/', '\n'));
        assertThatThrownBy(() ->
                        Tables.read(file, "case", "rating").column("rating").numbers())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
    }

    @Test
    void tablesThatMeritWroteReadBackTheSameAndHoldNoFormula() throws IOException {
        Random random = new Random(1);
        String letters = "=+-@'\",;\t\n #07e.a\u00e9\u4e2d";
        Table.Builder builder = Table.withColumns("case", "value", "text");
        for (int row = 0; row < 5000; row++) {
            String text = random.ints(random.nextInt(7), 0, letters.length())
                    .mapToObj(at -> letters.substring(at, at + 1))
                    .collect(Collectors.joining())
                    .strip();
            builder.row(
                    "0" + row,
                    row % 9 == 0 ? null : random.nextGaussian() * Math.pow(10, random.nextInt(-20, 20)),
                    text);
        }
        Table written = builder.build();
        InputTable table = Tables.read(write(CsvTables.text(written)), "case");
        assertThat(table.column("value").numbers())
                .containsExactly(IntStream.range(0, 5000)
                        .mapToDouble(row -> written.number(row, "value"))
                        .toArray());
        assertThat(texts(table, "text"))
                .isEqualTo(written.rows().stream().map(row -> row.get(2)).toList());
        assertThat(CsvTables.text(written)).doesNotContainPattern("[;\t\n][\" ]*[=+@-]");
    }

    @Test
    void aRowOfAMillionCellsIsRefused() throws IOException {
        Path file = write("case" + ",x".repeat(1_000_000));
        assertThatThrownBy(() -> Tables.read(file, "case")).hasMessageContaining("16,384 cells");
    }

    static List<String> texts(InputTable table, String column) {
        return IntStream.range(0, table.size())
                .mapToObj(table.column(column)::text)
                .toList();
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("t.csv"), text);
    }
}
