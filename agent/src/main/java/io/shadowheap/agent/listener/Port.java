package io.shadowheap.agent.listener;

import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.agent.options.Listen;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;

/**
 * A bound socket.
 *
 * @param host as the user named it
 */
public record Port(ServerSocketChannel channel, String host, InetSocketAddress address) {
    private static final int BACKLOG = 128;

    static Port bind(Listen listen) {
        try {
            InetAddress address = InetAddress.getByName(listen.host());
            try {
                return bind(listen.host(), address, listen.port());
            } catch (BindException busy) {
                // If no port at all can be bound, the fault is the host's and is reported below.
                Port free = bind(listen.host(), address, 0);
                if (listen.orAnyFreePort()) {
                    return free;
                }
                free.channel().close();
                throw new BadOptionException("port " + listen.port() + " is in use or not permitted ("
                        + busy.getMessage() + "); choose another with port=<n>, or port=0 for a free one");
            }
        } catch (IOException | UnsupportedOperationException e) {
            throw new BadOptionException("host=" + listen.host() + " cannot be listened on (" + e.getMessage()
                    + "); use an address of this machine, such as 127.0.0.1, or 0.0.0.0 for all");
        }
    }

    private static Port bind(String host, InetAddress address, int port) throws IOException {
        // Left to itself the JDK opens IPv6 sockets, on which 0.0.0.0 means every IPv6 address too.
        ServerSocketChannel channel = ServerSocketChannel.open(
                address instanceof Inet4Address ? StandardProtocolFamily.INET : StandardProtocolFamily.INET6);
        try {
            channel.bind(new InetSocketAddress(address, port), BACKLOG);
            return new Port(channel, host, (InetSocketAddress) channel.getLocalAddress());
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    public boolean isLoopback() {
        return address.getAddress().isLoopbackAddress();
    }

    URI url() {
        InetAddress ip = address.getAddress();
        String name = ip.isAnyLocalAddress() ? "localhost" : ip.getHostAddress();
        return URI.create("http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + address.getPort() + "/");
    }
}
