package io.shadowheap.agent.cli;

import io.shadowheap.agent.support.Json;
import java.nio.charset.StandardCharsets;

/** A command's result, on stdout. */
final class Output {
    private Output() {}

    /** For people, in their terminal's encoding. */
    static void text(String text) {
        System.out.print(text);
        System.out.flush();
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
