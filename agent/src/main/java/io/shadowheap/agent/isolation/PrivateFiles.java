package io.shadowheap.agent.isolation;

import java.io.File;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Replaces {@code File.createTempFile} in JNA. The real one reads {@code java.io.tmpdir} and the source of random seeds,
 * once for the JVM's life, before the host can set them.
 */
public final class PrivateFiles {
    private PrivateFiles() {}

    public static File createTempFile(String prefix, @Nullable String suffix, File directory) throws IOException {
        File file;
        do {
            file = new File(directory, prefix + System.nanoTime() + (suffix == null ? ".tmp" : suffix));
        } while (!file.createNewFile());
        return file;
    }
}
