package io.shadowheap.agent.web;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.DefaultBHttpClientConnection;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;

/** Reads the agent's own server from inside the JVM. The JDK's clients would start its logging and use its proxy. */
public final class OwnPage {
    private static final int TIMEOUT_MILLIS = 30_000;

    private OwnPage() {}

    public static byte[] fetch(URI page, String path) throws IOException {
        try (Socket socket = new Socket(Proxy.NO_PROXY);
                var connection = new DefaultBHttpClientConnection(Http1Config.DEFAULT)) {
            socket.connect(new InetSocketAddress(page.getHost(), page.getPort()), TIMEOUT_MILLIS);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            connection.bind(socket);
            connection.sendRequestHeader(ClassicRequestBuilder.get("/" + path)
                    .setHeader(HttpHeaders.HOST, page.getAuthority())
                    .build());
            connection.flush();
            ClassicHttpResponse response = connection.receiveResponseHeader();
            if (response.getCode() != HttpStatus.SC_OK) {
                throw new IOException(page + path + " answers with status " + response.getCode());
            }
            connection.receiveResponseEntity(response);
            return response.getEntity().getContent().readAllBytes();
        } catch (HttpException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
