package org.merit.io.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlainRowsTest {
    @Test
    void whateverItAcceptsIsCutAsTheLibraryDoes() {
        List<String> pieces = List.of("a", "1", " ", ",", ",", "\n", "\r\n", "\r", "\"", "\"x,y\"", "\"\"", "=", "é");
        Random random = new Random(1);
        int accepted = 0;
        for (int trial = 0; trial < 3000; trial++) {
            String text = random.ints(random.nextInt(10), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Optional<Cells> plain = PlainRows.cut(text, ',');
            if (plain.isPresent()) {
                accepted++;
                assertEquals(rows(TextSheet.cut(text, ',', false)), rows(plain.get()), text);
            }
        }
        assertTrue(accepted > 500);
    }

    @Test
    void shortDecimalsAreReadAsTheJdkReadsThem() {
        Random random = new Random(2);
        for (int trial = 0; trial < 20_000; trial++) {
            String digits = Long.toString(random.nextLong() >>> random.nextInt(1, 64));
            int point = random.nextInt(digits.length() + 1);
            String text =
                    (random.nextBoolean() ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
            assertEquals(Double.parseDouble(text), Notation.bare(text, 0, text.length()), text);
        }
    }

    private static List<String> rows(Cells cells) {
        return IntStream.range(0, cells.rows())
                .mapToObj(row -> cells.line(row) + ":" + String.join("|", cells.texts(row)))
                .toList();
    }
}
