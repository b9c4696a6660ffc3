package io.shadowheap.agent.cli;

import io.shadowheap.agent.report.Terminal;
import io.shadowheap.agent.support.Json;
import java.nio.charset.StandardCharsets;

/** What a command prints: its result on stdout, and its notes on stderr. */
final class Output {
    private Output() {}

    /** For people, in their terminal's encoding. */
    static void text(String text) {
        System.out.print(text);
        System.out.flush();
    }

    static void note(String line) {
        System.err.println("shadowheap: " + Terminal.harmless(line));
    }

    static void json(Object value) {
        document(Json.GSON.newBuilder().setPrettyPrinting().create().toJson(value) + "\n");
    }

    /** For other programs, in UTF-8 whatever the locale. */
    static void document(String text) {
        System.out.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
