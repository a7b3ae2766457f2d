package org.merit.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.reader.Serve;
import org.merit.reader.web.ServerOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code merit serve}. */
@Command(
        name = "serve",
        description = "Run blinded reader studies in the browser.",
        footer = {
            "%nExamples:",
            "  merit serve --data studies --demo",
            "  merit serve --data studies --public-url https://merit.example.org"
        })
final class ServeCommand implements Runnable {
    @Spec
    @Nullable
    CommandSpec spec;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "The folder of studies and answers. It is made if need be.")
    @Nullable
    Path data;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Listen on this port; 0 takes a free one (default: 8080).")
    int port = 8080;

    @Option(names = "--demo", description = "Add studies to try, and print links that read them.")
    boolean demo;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The https:// address of a TLS proxy before Merit, for readers at other computers.")
    @Nullable
    String publicUrl;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen on this address, for a proxy on another computer (default: 127.0.0.1).")
    String host = "127.0.0.1";

    @Override
    public void run() {
        Serve.run(
                Objects.requireNonNull(data),
                ServerOptions.of(host, port, publicUrl),
                demo,
                Objects.requireNonNull(spec).commandLine().getOut());
    }
}
