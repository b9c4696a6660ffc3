package io.shadowheap.agent.attach;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A process as /proc shows it. It may end at any moment, so what cannot be read is empty. */
record LinuxProcess(long pid) {
    private static final Path PROC = Path.of("/proc");
    private static final int MAX_FILE_BYTES = 16 << 20;

    static List<LinuxProcess> all() {
        return list(PROC).stream()
                .map(entry -> String.valueOf(entry.getFileName()))
                .filter(name -> name.matches("[0-9]+"))
                .map(name -> new LinuxProcess(Long.parseLong(name)))
                .sorted(Comparator.comparingLong(LinuxProcess::pid))
                .toList();
    }

    static LinuxProcess self() {
        return new LinuxProcess(ProcessHandle.current().pid());
    }

    Path entry(String name) {
        return PROC.resolve(Long.toString(pid)).resolve(name);
    }

    /** Where we find the file that the process knows by this name. */
    Path file(String name) {
        return entry(name.startsWith("/") ? "root" + name : "cwd/" + name);
    }

    String textOfFile(String name) {
        try {
            return text(file(name));
        } catch (InvalidPathException e) {
            return "";
        }
    }

    /** The values of one line of its status. */
    List<String> status(String key) {
        return text(entry("status"))
                .lines()
                .filter(line -> line.startsWith(key + ":"))
                .flatMap(line -> Stream.of(line.split("\\s+")).skip(1))
                .toList();
    }

    /** Its pid in its own namespace. */
    String innerPid() {
        return status("NSpid").stream().reduce((outer, inner) -> inner).orElse(Long.toString(pid));
    }

    /** Takes {@code Uid} or {@code Gid}. */
    int effectiveId(String kind) {
        return status(kind).stream()
                .skip(1)
                .mapToInt(Integer::parseUnsignedInt)
                .findFirst()
                .orElse(-1);
    }

    /** Cut by the kernel to 15 characters. Anyone may read them. */
    Set<String> threadNames() {
        return list(entry("task")).stream()
                .map(task -> text(task.resolve("comm")).strip())
                .collect(Collectors.toSet());
    }

    /** Takes {@code cmdline} or {@code environ}. */
    List<String> strings(String name) {
        return List.of(text(entry(name)).split("\0"));
    }

    /** Takes {@code net} or {@code mnt}. */
    boolean sharesNamespace(String kind, LinuxProcess other) {
        return link(entry("ns/" + kind)).equals(link(other.entry("ns/" + kind)));
    }

    /** The text of a file that it holds open, and whose path contains this. */
    Optional<String> openFile(String partOfPath) {
        return list(entry("fd")).stream()
                .filter(descriptor -> link(descriptor).contains(partOfPath))
                .map(LinuxProcess::text)
                .findFirst();
    }

    static String text(Path file) {
        return new String(bytes(file), StandardCharsets.UTF_8);
    }

    static byte[] bytes(Path file) {
        // Opening a pipe could wait for ever, or take what was meant for the process.
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_FILE_BYTES);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    private static String link(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException e) {
            return "";
        }
    }

    private static List<Path> list(Path directory) {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
