package io.shadowheap.agent.attach;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Files that we put in a process's own /tmp, which closing removes. We may be root in a directory that others write
 * to, so no link is followed and no file that exists is written.
 */
final class TargetTmp implements AutoCloseable {
    private final LinuxProcess process;
    private final Set<String> ours = new LinkedHashSet<>();

    TargetTmp(LinuxProcess process) {
        this.process = process;
    }

    /** Makes a file that only the process's user may read. Takes the path as the process knows it. */
    FileChannel create(String name) throws IOException {
        Path file = process.file(name);
        Files.deleteIfExists(file);
        FileChannel channel = FileChannel.open(
                file,
                Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        ours.add(name);
        try {
            Files.setAttribute(file, "unix:uid", process.effectiveId("Uid"), LinkOption.NOFOLLOW_LINKS);
            return channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** Opens an empty file that other commands may have open too. */
    FileChannel share(String name) throws IOException {
        Path file = process.file(name);
        // With READ as well, a pipe of this name cannot make us wait.
        return FileChannel.open(
                file,
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                LinkOption.NOFOLLOW_LINKS);
    }

    void removeOnClose(String name) {
        ours.add(name);
    }

    void leaveBehind(String name) {
        ours.remove(name);
    }

    @Override
    public void close() throws IOException {
        List<String> newestFirst = new ArrayList<>(ours);
        Collections.reverse(newestFirst);
        for (String name : newestFirst) {
            Files.deleteIfExists(process.file(name));
        }
    }
}
