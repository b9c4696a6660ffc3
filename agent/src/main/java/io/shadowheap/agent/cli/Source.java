package io.shadowheap.agent.cli;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where a command gets its figures. Reading one throws a {@link Failure} if it cannot be done. */
interface Source {
    String DESCRIPTION = "a recording, the pid of a watched JVM, or the URL that its agent printed";

    Snapshot snapshot();

    Profile profile();

    /** Empty where there is no mirror. */
    Optional<Demography> demography();

    /** What a reader must know about the source itself, a sentence each; ask after reading from it. */
    default List<String> caveats() {
        return List.of();
    }

    static Source parse(String text) {
        if (UrlSource.isUrl(text)) {
            return UrlSource.of(text);
        }
        if (Target.isPid(text) && !new File(text).isFile()) {
            return Target.watched(text).source();
        }
        if (!new File(text).exists()) {
            throw Failure.badInput(text + " is not a URL or a file; name a recording, or use the URL that the agent"
                    + " printed, such as http://127.0.0.1:7470/");
        }
        return new RecordingSource(Path.of(text));
    }
}
