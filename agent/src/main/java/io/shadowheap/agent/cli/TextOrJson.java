package io.shadowheap.agent.cli;

import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The {@code --format} of a command that has just these two. */
final class TextOrJson {
    enum Format {
        TEXT,
        JSON
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json")
    private Format format = Format.TEXT;

    boolean isText() {
        return format == Format.TEXT;
    }

    void print(Supplier<String> text, Supplier<Object> json) {
        if (isText()) {
            Output.text(text.get());
        } else {
            Output.json(json.get());
        }
    }
}
