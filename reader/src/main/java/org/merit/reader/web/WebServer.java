package org.merit.reader.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.util.JavalinBindException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jetty.http.UriCompliance;
import org.merit.core.InputException;
import org.merit.reader.store.Store;

/** The running server: the guards, the readers' routes, and whatever routes its starter adds behind those guards. */
public final class WebServer implements AutoCloseable {
    /** Of a body that is read into memory. A route that streams an upload sets its own limit. */
    static final int LARGEST_FORM_BYTES = 256 * 1024;

    private final Javalin javalin;

    private WebServer(Javalin javalin) {
        this.javalin = javalin;
    }

    /**
     * Listens before it returns.
     *
     * @throws InputException if the port cannot be had
     */
    public static WebServer start(
            Store store, ServerOptions options, Viewer viewer, Login login, Consumer<JavalinConfig> more) {
        RateLimit pages = new RateLimit(20_000, Duration.ofMillis(1), store.clock());
        Javalin javalin = Javalin.create(config -> {
            configure(config, options);
            Faults.addTo(config);
            config.routes.before(ctx -> {
                if (!ctx.path().startsWith("/api/read")) {
                    pages.require(ctx.ip());
                }
            });
            config.routes.before(new OrganiserGuard(login, options)::check);
            config.routes.get("/", ctx -> ctx.redirect("/organiser"));
            PageFiles.addTo(config.routes, viewer);
            new ReaderRoutes(store).addTo(config.routes);
            more.accept(config);
        });
        String host = options.host().getHostAddress();
        try {
            return new WebServer(javalin.start(host, options.port()));
        } catch (JavalinBindException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new InputException(
                    "cannot listen on port " + options.port() + " of " + host + " (" + cause.getMessage()
                            + "). Stop the program that has that port, or choose another --port or --host.",
                    e);
        }
    }

    public int port() {
        return javalin.port();
    }

    /** Every route, as a method, a space and a path. */
    public List<String> routes() {
        return javalin.unsafe.internalRouter.allHttpHandlers().stream()
                .map(parsed -> parsed.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod())
                .map(endpoint -> endpoint.method.name() + " " + endpoint.path)
                .toList();
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private static void configure(JavalinConfig config, ServerOptions options) {
        config.startup.startupWatcherEnabled = false;
        // A compressed size would tell a smooth method from a noisy one.
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.maxRequestSize = LARGEST_FORM_BYTES;
        config.contextResolver.ip = ctx -> client(ctx, options);
        config.jetty.modifyHttpConfiguration(http -> {
            http.setUriCompliance(UriCompliance.DEFAULT);
            http.setOutputBufferSize(64 * 1024);
        });
        Gate gate = new Gate(options);
        config.jetty.modifyServer(server -> {
            server.insertHandler(gate);
            server.setErrorHandler(gate.errorPage());
        });
        config.jetty.modifyServletContextHandler(context -> context.setErrorHandler(gate.errorPage()));
    }

    /** Behind a proxy, the last address forwarded is the one that the proxy saw: the others are the client's word. */
    private static String client(Context ctx, ServerOptions options) {
        String forwarded = String.join(",", Collections.list(ctx.req().getHeaders("X-Forwarded-For")));
        return options.proxied() && !forwarded.isBlank()
                ? forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()
                : ctx.req().getRemoteAddr();
    }
}
