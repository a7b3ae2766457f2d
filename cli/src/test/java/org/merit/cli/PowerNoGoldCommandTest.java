package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PowerNoGoldCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --nsr 0.2,0.3,0.4 --truth Normal | true values are normal
            --nsr 0.2,0.4,0.2 --truth skewed | method 1 and method 3 are equally precise
            """)
    void itSaysWhenNoNumberSuffices(String line, String why) throws IOException {
        JsonNode result = power(line + " --json").json();
        assertThat(result.toString()).contains("No number of patients suffices", why);
        assertFalse(result.at("/tables/sample_size/0/reachable").asBoolean(true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --power 0.8                                                 | Give a pilot
            --nsr 0.2,0.3 --truth skewed                                | from 3 to 8
            --nsr 20,30,40 --truth skewed                               | --nsr must be from
            --nsr 0.2,0.3,0.4                                           | --truth must give
            --nsr 0.2,0.3,0.4 --truth flat --correlation 0.1,0.2        | Give one for all pairs
            --nsr 0.2,0.3,0.4 --truth flat --correlation 0.9,0.9,-0.9   | nearer to 0
            --nsr 0.2,0.3,0.4 --truth flat --methods A,B                | 3 different names
            pilot.csv --nsr 0.2,0.3,0.4                                 | not both
            """)
    void aFaultIsNamedWithItsMend(String line, String mend) {
        Run run = power(line);
        assertEquals(2, run.code(), run.err());
        assertThat(run.err()).contains(mend);
    }

    private static Run power(String line) {
        return Run.merit((Object[]) ("power nogold " + line).split(" +"));
    }
}
