package io.shadowheap.agent.control;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells other processes the agent's URL without their asking: a file that is deleted but held open. They find it among
 * the JVM's descriptors, and it cannot outlive the JVM, however that ends.
 */
public final class CallingCard {
    public static final String PREFIX = "shadowheap-url-";

    private CallingCard() {}

    /** The card is there until the result is closed. */
    public static AutoCloseable leave(@Nullable Path directory, URI url) {
        try {
            Path file = Objects.requireNonNullElseGet(directory, () -> Path.of(System.getProperty("java.io.tmpdir")))
                    .resolve(PREFIX + Long.toHexString(System.nanoTime()));
            // On Unix, DELETE_ON_CLOSE removes the name at once.
            FileChannel card = FileChannel.open(
                    file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
            try {
                card.write(StandardCharsets.UTF_8.encode(url.toString()));
            } catch (IOException e) {
                card.close();
            }
            return card;
        } catch (IOException | InvalidPathException e) {
            // Commands then reach the agent through the attach mechanism.
            return () -> {};
        }
    }
}
