package io.shadowheap.agent.recording;

import io.shadowheap.simulator.rules.Sizes;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A new file that takes blocks and stays under its cap. It uses streams, since a channel would be closed by a
 * host that interrupts every thread.
 */
final class RecordingFile implements Closeable {
    private final Path path;
    private final long capBytes;
    private OutputStream out;
    private @Nullable Object identity;
    private long sizeBytes;
    private long tickBytes;

    /** Writes to {@code wanted} or, if that exists, to a numbered sibling. */
    RecordingFile(Path wanted, long capBytes) throws IOException {
        this.path = createNew(wanted);
        this.capBytes = capBytes;
        out = new FileOutputStream(path.toFile(), true);
        identity = identity();
    }

    private static Path createNew(Path wanted) throws IOException {
        String name = String.valueOf(wanted.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        Path candidate = wanted;
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(candidate);
            } catch (FileAlreadyExistsException taken) {
                candidate = wanted.resolveSibling(name.substring(0, dot) + "-" + number + name.substring(dot));
            }
        }
    }

    Path path() {
        return path;
    }

    /** Writes all of the blocks or, if memory runs out, none. */
    void append(List<Block> blocks) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        long addedTickBytes = 0;
        for (Block block : blocks) {
            bytes.writeBytes(block.toBytes());
            addedTickBytes += block.kind() == Block.TICK ? block.sizeBytes() : 0;
        }
        if (sizeBytes + bytes.size() > capBytes) {
            dropOldest(bytes.size());
        }
        if (sizeBytes == 0) {
            out.write(Signature.bytes());
            sizeBytes = Signature.BYTES;
        }
        bytes.writeTo(out);
        sizeBytes += bytes.size();
        tickBytes += addedTickBytes;
    }

    /** Swaps the file for a copy without the older half of its ticks, so that there is a whole one at all times. */
    private void dropOldest(long neededBytes) throws IOException {
        if (tickBytes / 2 < neededBytes + capBytes / 16) {
            throw new IOException("its call stacks leave no room under record_max=" + Sizes.readable(capBytes));
        }
        if (!Objects.equals(identity, identity())) {
            throw new IOException("another file has taken its name");
        }
        Path draft = createNew(path.resolveSibling(path.getFileName() + ".part"));
        try {
            long droppedBytes = copyNewerHalf(draft);
            long draftBytes = Files.size(draft);
            out.close();
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            out = new FileOutputStream(path.toFile(), true);
            identity = identity();
            sizeBytes = draftBytes;
            tickBytes -= droppedBytes;
        } catch (OutOfMemoryError e) {
            throw new IOException("the JVM ran out of memory while the oldest data was dropped", e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private long copyNewerHalf(Path draft) throws IOException {
        long droppedBytes = 0;
        try (InputStream in = new BufferedInputStream(new FileInputStream(path.toFile()));
                OutputStream copy = new BufferedOutputStream(new FileOutputStream(draft.toFile()))) {
            copy.write(in.readNBytes(Signature.BYTES));
            copy.write(Block.pack(Block.GAP, List.of()).toBytes());
            for (Block block = Block.read(in); block != null; block = Block.read(in)) {
                if (block.kind() == Block.TICK && droppedBytes < tickBytes / 2) {
                    droppedBytes += block.sizeBytes();
                } else if (block.kind() != Block.GAP) {
                    copy.write(block.toBytes());
                }
            }
        }
        return droppedBytes;
    }

    private @Nullable Object identity() throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                .fileKey();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
