package io.shadowheap.benchmarks.overhead;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;

/** The observations so far, kept on disk as a line of JSON each, so that a run cut short loses one at most. */
final class Journal {
    /** After this many failures on a JDK and no success, a tool is taken not to run there. */
    private static final int ATTEMPTS = 2;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final Path file;
    private final List<Observation> observations = new ArrayList<>();

    Journal(Path file) throws IOException {
        this.file = file;
        String text = Files.exists(file) ? Files.readString(file) : "";
        // What follows the last line break was being written when the run ended.
        String whole = text.substring(0, text.lastIndexOf('\n') + 1);
        try {
            for (String line : whole.lines().toList()) {
                observations.add(JSON.readValue(line, Observation.class));
            }
        } catch (JacksonException e) {
            throw new IOException(file + " is not a journal of this benchmark", e);
        }
        if (!whole.equals(text)) {
            if (!"{\"setup\"".regionMatches(0, text, whole.length(), Math.min(8, text.length() - whole.length()))) {
                throw new IOException(file + " is not a journal of this benchmark");
            }
            Files.writeString(file, whole);
        }
    }

    void add(Observation observation) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.writeString(
                file,
                JSON.writeValueAsString(observation) + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        observations.add(observation);
    }

    List<Observation> all() {
        return Collections.unmodifiableList(observations);
    }

    long count(Variant variant, Predicate<Observation> which) {
        return observations.stream()
                .filter(run -> run.variant() == variant)
                .filter(which)
                .count();
    }

    int nextVisit() {
        return observations.stream().mapToInt(Observation::visit).max().orElse(0) + 1;
    }

    boolean cannotRun(Variant variant, String jdk) {
        return count(variant, run -> run.jdk().equals(jdk)) >= ATTEMPTS
                && count(variant, run -> run.jdk().equals(jdk) && run.failure() == null) == 0;
    }
}
