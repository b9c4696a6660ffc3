package io.shadowheap.agent.offline;

import io.shadowheap.agent.support.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes one self-contained file of saved.html, with all of the live page's files that it refers to. */
public final class SinglePage {
    private static final String ROOT = "/io/shadowheap/agent/page/";
    private static final Pattern STYLESHEET = Pattern.compile("<link rel=\"stylesheet\" href=\"assets/([^\"]+)\" />");
    private static final Pattern MODULE = Pattern.compile("<script type=\"module\" src=\"assets/([^\"]+)\"></script>");
    private static final Pattern ASSET = Pattern.compile("(?<=(?:src|href)=\")assets/([^\"]+)");
    private static final Pattern IMPORT = Pattern.compile("(?<=\\b(?:from|import) \")\\./([\\w-]+\\.js)(?=\";)");
    private static final String POLICY = "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';"
            + " script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:\" />";

    private SinglePage() {}

    /**
     * Makes the page whose own files are NAME.css and NAME-app.js.
     *
     * @param data what {@code embedded()} of embedded.js returns there, as JSON
     */
    public static String of(String pageName, Object data) {
        String page = read("saved.html").replace("NAME", pageName);
        String html = replace(STYLESHEET, page, name -> "<style>\n" + read(name) + "</style>");
        html = replace(MODULE, html, SinglePage::scripts);
        html = replace(ASSET, html, SinglePage::dataUrl);
        // Gson escapes <, so no name in the data can end its element.
        return html.replace("<title>", POLICY + "\n<title>")
                .replace(
                        "</body>",
                        "<script type=\"application/json\" id=\"embedded\">" + Json.GSON.toJson(data)
                                + "</script>\n</body>");
    }

    /** The modules stay modules: an import map leads each one's name to a data URL. */
    private static String scripts(String entry) {
        Map<String, String> urls = new TreeMap<>();
        Deque<String> wanted = new ArrayDeque<>(List.of(entry));
        while (!wanted.isEmpty()) {
            urls.computeIfAbsent(
                    wanted.remove(),
                    module -> dataUrl(module, replace(IMPORT, read(module), imported -> {
                        wanted.add(imported);
                        return imported;
                    })));
        }
        return "<script type=\"importmap\">" + Json.GSON.toJson(Map.of("imports", urls)) + "</script>\n"
                + "<script type=\"module\">import \"" + entry + "\";</script>";
    }

    private static String dataUrl(String name) {
        return dataUrl(name, read(name));
    }

    private static String dataUrl(String name, String text) {
        return "data:" + (name.endsWith(".svg") ? "image/svg+xml" : "text/javascript") + ";charset=utf-8;base64,"
                + Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String replace(Pattern pattern, String text, UnaryOperator<String> byName) {
        return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(byName.apply(found.group(1))));
    }

    private static String read(String name) {
        try (InputStream in = Objects.requireNonNull(SinglePage.class.getResourceAsStream(ROOT + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
