package org.merit.reader;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.reader.design.Answer;
import org.merit.reader.store.Invitation;

/** HTTP over a bare socket, so that a test can send any path or header, and sees every byte of the reply. */
record Wire(int port, Map<String, String> headers) {
    static final ObjectMapper JSON = new ObjectMapper();

    /** A reply, with a character for each byte. */
    record Reply(String head, String body) {
        int status() {
            return Integer.parseInt(head.split(" ")[1]);
        }

        List<String> all(String name) {
            return head.lines()
                    .filter(line -> line.startsWith(name + ": "))
                    .map(line -> line.substring(name.length() + 2))
                    .toList();
        }

        String header(String name) {
            return String.join(", ", all(name));
        }

        byte[] bytes() {
            return body.getBytes(StandardCharsets.ISO_8859_1);
        }

        JsonNode json() throws IOException {
            return JSON.readTree(bytes());
        }

        /** As a browser would send them back. */
        String cookies() {
            return all("Set-Cookie").stream()
                    .map(cookie -> cookie.split(";")[0])
                    .collect(Collectors.joining("; "));
        }
    }

    static Wire to(int port) {
        return new Wire(port, Map.of("Host", "127.0.0.1:" + port, "Connection", "close"));
    }

    Wire with(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Wire(port, more);
    }

    Wire as(Invitation invitation) {
        return with("Authorization", "Bearer " + invitation.token());
    }

    Reply get(String path) throws IOException {
        return send("GET", path, "");
    }

    Reply form(String path, String fields) throws IOException {
        return with("Content-Type", "application/x-www-form-urlencoded").send("POST", path, fields);
    }

    Reply answer(String key, Answer answer) throws IOException {
        return send("PUT", answerPath(key), JSON.writeValueAsString(answer));
    }

    Reply send(String method, String path, String body) throws IOException {
        return sized(body).exchange(method, path, body);
    }

    Reply chunked(String method, String path, String body) throws IOException {
        return with("Transfer-Encoding", "chunked")
                .exchange(method, path, Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n");
    }

    Wire sized(String body) {
        return with("Content-Length", String.valueOf(body.getBytes(StandardCharsets.UTF_8).length));
    }

    /** Sends the body as it is, whatever the headers promise. */
    Reply exchange(String method, String path, String body) throws IOException {
        try (Socket socket = open(method, path, body)) {
            String[] parts = new String(socket.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1)
                    .split("\r\n\r\n", 2);
            if (parts.length < 2) {
                throw new IOException("No reply");
            }
            return new Reply(parts[0], parts[1]);
        }
    }

    Socket open(String method, String path, String body) throws IOException {
        StringBuilder request = new StringBuilder(method + " " + path + " HTTP/1.1\r\n");
        headers.forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(60_000);
        socket.getOutputStream().write((request + "\r\n" + body).getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    String currentKey() throws IOException {
        return get("/api/read").json().at("/current/key").asText();
    }

    static String answerPath(String key) {
        return "/api/read/cases/" + key + "/answer";
    }

    static String imagePath(String key) {
        return "/api/read/cases/" + key + "/images/0";
    }
}
