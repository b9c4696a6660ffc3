package org.apache.hc.core5.reactor;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SocketChannel;
import org.apache.hc.core5.io.CloseMode;
import org.jspecify.annotations.NullMarked;

/**
 * httpcore's event loop, for connections that someone else has accepted. It sits in httpcore's package
 * because the public server insists on binding the port itself, and gives it up when its thread meets an Error.
 */
@NullMarked
public final class HandedChannelReactor implements Runnable, AutoCloseable {
    private final SingleCoreIOReactor reactor;

    public HandedChannelReactor(IOEventHandlerFactory handlers, IOReactorConfig config) {
        reactor = new SingleCoreIOReactor(null, handlers, config, null, null, null, null) {
            // httpcore ends the loop, and drops every client, when one is closed before its turn has come.
            @Override
            void doExecute() throws IOException {
                while (true) {
                    try {
                        super.doExecute();
                        return;
                    } catch (ClosedChannelException madeWay) {
                        selector.wakeup();
                    }
                }
            }
        };
    }

    public void serve(SocketChannel channel) throws IOException {
        reactor.enqueueChannel(new ChannelEntry(channel, null));
    }

    @Override
    public void run() {
        reactor.execute();
    }

    @Override
    public void close() {
        reactor.close(CloseMode.IMMEDIATE);
    }
}
