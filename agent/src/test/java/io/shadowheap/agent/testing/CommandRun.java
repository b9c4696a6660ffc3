package io.shadowheap.agent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;

/** How a run of the command line ended. */
public record CommandRun(int exitCode, String out, List<String> err) {
    /** Runs the packaged command line to its end. */
    public static CommandRun shadowheap(Object... args) {
        return of(Fork.java(), args);
    }

    /** The same in the given JVM. */
    public static CommandRun of(Fork java, Object... args) {
        try (Child command = java.withoutC2().flags("-XX:+UseSerialGC").shadowheap(args)) {
            return new CommandRun(
                    command.exitCode(),
                    command.stdout(),
                    command.stderr().lines().toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The stdout of a command that must have succeeded. */
    public String text() {
        return text(0);
    }

    public String text(int expectedExitCode) {
        assertThat(exitCode).as("%s", this).isEqualTo(expectedExitCode);
        return out;
    }

    public JsonObject json() {
        return JsonParser.parseString(text()).getAsJsonObject();
    }

    public URI url() {
        return Child.urlIn(text()).orElseThrow();
    }

    /** Checks that the command printed nothing but one line of error, and returns that. */
    public String assertRefused(int expectedExitCode, String cause) {
        assertThat(text(expectedExitCode)).isEmpty();
        assertThat(err).singleElement().asString().startsWith("shadowheap: ").contains(cause);
        return err.get(0);
    }
}
