package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.nogold.verdict.Rates;
import org.merit.stats.nogold.verdict.Scenario;
import org.merit.stats.nogold.verdict.TruthShape;

class PowerNoGoldCommandTest {
    private static final int STUDIES = 25;

    @Test
    void thePlannedSizeGivesItsChanceUnderTheRealBootstrap() throws IOException {
        int patients = power("--nsr 0.2,0.5,0.6 --truth skewed --trials 50 --json")
                .json()
                .at("/tables/sample_size/0/patients")
                .asInt();
        Scenario scenario = new Scenario(
                List.of("A", "B", "C"),
                new double[] {0.2, 0.5, 0.6},
                new double[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                TruthShape.SKEWED);
        assertThat(chance(scenario, patients)).isGreaterThan(0.8 - 3 * Math.sqrt(0.8 * 0.2 / STUDIES));
        assertThat(chance(scenario, patients / 2)).isLessThan(0.8);
    }

    private static double chance(Scenario scenario, int patients) {
        Seed seed = new Seed(2);
        return Rates.resampled(STUDIES, i -> scenario.draw(patients, seed.derive("study", i)), 0, 40, seed, Workers.ONE)
                .chance();
    }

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
