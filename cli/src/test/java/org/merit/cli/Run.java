package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What a command line did when run in this JVM. */
record Run(int code, String out, String err) {
    /** Runs {@code merit} with these arguments, which may be paths and numbers too. */
    static Run merit(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int code = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Run(code, out.toString(), err.toString());
    }

    /** What {@code --json} printed. */
    JsonNode json() throws IOException {
        assertThat(code).as(err).isZero();
        return new ObjectMapper().readTree(out);
    }
}
