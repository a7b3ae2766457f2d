package org.merit.reader.web;

import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** What every request meets first, below any route: it sets the headers and checks the host's name. */
final class Gate extends Handler.Wrapper {
    private final ServerOptions options;

    Gate(ServerOptions options) {
        this.options = options;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (!options.answersTo(Request.getServerName(request))) {
            response.setStatus(HttpStatus.MISDIRECTED_REQUEST_421);
            return say(
                    response,
                    callback,
                    "Merit does not answer to this name. Use the address that it printed."
                            + " Behind a proxy, give --public-url and let the proxy pass the Host header on.");
        }
        Headers.put(response.getHeaders(), options);
        return super.handle(request, response, callback);
    }

    /** Stands in for Jetty's error page, which would lack the headers and quote the request. */
    Request.Handler errorPage() {
        return (request, response, callback) -> say(response, callback, HttpStatus.getMessage(response.getStatus()));
    }

    private boolean say(Response response, Callback callback, String text) {
        Headers.put(response.getHeaders(), options);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; charset=utf-8");
        Content.Sink.write(response, true, text, callback);
        return true;
    }
}
