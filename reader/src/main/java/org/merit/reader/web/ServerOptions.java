package org.merit.reader.web;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/**
 * Where the server listens, and how browsers reach it.
 *
 * @param port 0 for any free one
 * @param publicUrl the address of the TLS proxy before it; without one, the host must be loopback
 */
public record ServerOptions(
        InetAddress host, int port, @Nullable URI publicUrl) {
    private static final int HTTPS_PORT = 443;
    private static final int MOST_PORT = 65_535;

    public ServerOptions {
        if (port < 0 || port > MOST_PORT) {
            throw new InputException("--port must be from 0 to " + MOST_PORT + ", but is " + port + ".");
        }
        if (publicUrl != null) {
            publicUrl = origin(publicUrl);
        } else if (!host.isLoopbackAddress()) {
            throw new InputException(
                    "--host " + host.getHostAddress() + " would send passwords and images over the network"
                            + " unencrypted. Put a TLS proxy before Merit and give its address, as in --public-url https://merit.example.org.");
        }
    }

    /** For this computer alone. */
    public static ServerOptions loopback(int port) {
        return of("127.0.0.1", port, null);
    }

    /** The options as a user writes them. */
    public static ServerOptions of(String host, int port, @Nullable String publicUrl) {
        try {
            return new ServerOptions(
                    InetAddress.getByName(host), port, publicUrl == null ? null : new URI(publicUrl.strip()));
        } catch (UnknownHostException e) {
            throw new InputException("--host '" + host + "' is unknown. Give one of this computer's IP addresses.", e);
        } catch (URISyntaxException e) {
            throw badUrl(e.getInput());
        }
    }

    /** The scheme, host and port that links begin with, given the port that was in fact bound. */
    public String address(int boundPort) {
        return publicUrl != null ? publicUrl.toString() : "http://" + hostInUrl() + ":" + boundPort;
    }

    /** Whether browsers come through a TLS proxy. */
    boolean proxied() {
        return publicUrl != null;
    }

    /** Whether a request for this host is meant for us, and not for a stranger's name that has been pointed here. */
    boolean answersTo(String name) {
        return publicUrl != null
                ? name.equalsIgnoreCase(publicUrl.getHost())
                : name.equalsIgnoreCase("localhost") || name.equals(hostInUrl());
    }

    /** As browsers write it. */
    private String hostInUrl() {
        return host.getHostAddress().contains(":") ? "[::1]" : host.getHostAddress();
    }

    /** As browsers write it in the Origin header. */
    private static URI origin(URI url) {
        if (!"https".equalsIgnoreCase(url.getScheme())
                || url.getHost() == null
                || url.getPort() > MOST_PORT
                || url.getRawUserInfo() != null
                || url.getRawPath().length() > 1
                || url.getRawQuery() != null
                || url.getRawFragment() != null) {
            throw badUrl(url.toString());
        }
        String port = url.getPort() < 0 || url.getPort() == HTTPS_PORT ? "" : ":" + url.getPort();
        return URI.create("https://" + url.getHost().toLowerCase(Locale.ROOT) + port);
    }

    private static InputException badUrl(String url) {
        return new InputException("--public-url '" + url
                + "' must be https:// and a host name, with no path, as in https://merit.example.org.");
    }
}
