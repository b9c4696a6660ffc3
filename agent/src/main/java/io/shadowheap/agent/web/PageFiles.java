package io.shadowheap.agent.web;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files, from the jar. */
final class PageFiles {
    private static final String ROOT = "/io/shadowheap/agent/page/";

    /** No segment starts with a dot, so none leads out of the root. */
    private static final Pattern NAME = Pattern.compile("(?:[\\w-]{1,64}/){0,4}[\\w-][\\w.-]{0,64}\\.(\\w{1,4})");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "json", "application/json",
            "svg", "image/svg+xml");

    private PageFiles() {}

    static Reply read(String name) throws IOException {
        Matcher file = NAME.matcher(name);
        String type = file.matches() ? TYPES.get(file.group(1)) : null;
        if (type == null) {
            return Reply.notFound();
        }
        try (InputStream in = PageFiles.class.getResourceAsStream(ROOT + name)) {
            return in == null ? Reply.notFound() : Reply.ok(type, in.readAllBytes());
        }
    }
}
