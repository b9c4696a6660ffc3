package io.shadowheap.agent.cli;

import io.shadowheap.simulator.snapshot.Snapshot;

/** Where a command gets its figures. Reading one throws a {@link Failure} if it cannot be done. */
interface Source {
    String DESCRIPTION = "the URL that the agent printed";

    Snapshot snapshot();

    static Source parse(String text) {
        if (UrlSource.isUrl(text)) {
            return UrlSource.of(text);
        }
        throw Failure.badInput(
                text + " is not a URL; use the one that the agent printed, such as http://127.0.0.1:7470/");
    }
}
