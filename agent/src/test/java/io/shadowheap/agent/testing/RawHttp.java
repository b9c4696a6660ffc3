package io.shadowheap.agent.testing;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** HTTP as bytes, for the requests that a well-behaved client will not send. */
public final class RawHttp {
    private RawHttp() {}

    /** Sends the text and leaves the connection open. */
    public static Socket send(URI server, String text) throws IOException {
        Socket socket = new Socket(server.getHost(), server.getPort());
        socket.setSoTimeout((int) Child.DEADLINE.toMillis());
        socket.getOutputStream().write(text.getBytes(StandardCharsets.ISO_8859_1));
        return socket;
    }

    /** Sends these lines as a request's head, and returns the whole response, a character for each byte. */
    public static String ask(URI server, String... lines) throws IOException {
        try (Socket socket = send(server, String.join("\r\n", lines) + "\r\n\r\n")) {
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }

    public static String get(URI server, String path) throws IOException {
        return ask(server, "GET " + path + " HTTP/1.1", "Host: " + server.getAuthority());
    }

    /** Waits for the server to end the connection, which it may do in good order or with a reset. */
    public static boolean wasDropped(Socket socket) throws IOException {
        try {
            return socket.getInputStream().read() == -1;
        } catch (SocketException reset) {
            return true;
        }
    }

    public static String bodyOf(String response) {
        String body = response.substring(response.indexOf("\r\n\r\n") + 4);
        return new String(body.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }
}
