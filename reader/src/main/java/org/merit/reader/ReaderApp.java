package org.merit.reader;

import java.util.List;
import java.util.Optional;
import org.merit.reader.organiser.OrganiserRoutes;
import org.merit.reader.store.Store;
import org.merit.reader.web.Login;
import org.merit.reader.web.ServerOptions;
import org.merit.reader.web.Viewer;
import org.merit.reader.web.WebServer;

/** The reader-study app, running on a store that its caller opens and closes. */
public final class ReaderApp implements AutoCloseable {
    private final ServerOptions options;
    private final Login login;
    private final OrganiserRoutes organiser;
    private final WebServer server;

    private ReaderApp(Store store, ServerOptions options, Viewer viewer) {
        this.options = options;
        login = new Login(store, options);
        organiser = new OrganiserRoutes(store, login);
        try {
            server = WebServer.start(store, options, viewer, login, config -> organiser.addTo(config.routes));
        } catch (RuntimeException e) {
            organiser.close();
            throw e;
        }
    }

    /** Listens before it returns. */
    public static ReaderApp start(Store store, ServerOptions options, Viewer viewer) {
        return new ReaderApp(store, options, viewer);
    }

    /** What links begin with, without a final slash. */
    public String address() {
        return options.address(port());
    }

    /** The port that it listens on. */
    public int port() {
        return server.port();
    }

    /** The link that sets the organiser's password, while there is none. */
    public Optional<String> setUpLink() {
        return login.setUpLink(address());
    }

    List<String> routes() {
        return server.routes();
    }

    @Override
    public void close() {
        server.close();
        organiser.close();
    }
}
