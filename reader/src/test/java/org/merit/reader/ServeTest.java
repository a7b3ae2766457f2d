package org.merit.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.ConnectException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.reader.web.ServerOptions;

class ServeTest {
    @Test
    void itPrintsASetUpLinkThatWorksKeepsItsFolderToItselfAndStops(@TempDir Path data) throws Exception {
        PipedWriter terminal = new PipedWriter();
        BufferedReader printed = new BufferedReader(new PipedReader(terminal));
        Thread serving = new Thread(() -> {
            try (PrintWriter out = new PrintWriter(terminal)) {
                serve(data, out);
            }
        });
        serving.start();
        Wire wire;
        try {
            URI link = URI.create(printed.lines()
                    .filter(line -> line.contains("token="))
                    .findFirst()
                    .orElseThrow()
                    .strip());
            wire = Wire.to(link.getPort());
            Wire.Reply done =
                    wire.form(link.getPath(), link.getQuery() + "&password=a+few+plain+words&again=a+few+plain+words");
            assertThat(wire.with("Cookie", done.cookies()).get("/organiser").status())
                    .isEqualTo(200);
            assertThatThrownBy(() -> serve(data, new PrintWriter(Writer.nullWriter())))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("another 'merit serve'");
        } finally {
            serving.interrupt();
            serving.join();
        }
        assertThatThrownBy(() -> wire.get("/read")).isInstanceOf(ConnectException.class);
    }

    private static void serve(Path data, PrintWriter out) {
        Serve.run(data, ServerOptions.loopback(0), false, out, () -> Served.PAGE);
    }
}
