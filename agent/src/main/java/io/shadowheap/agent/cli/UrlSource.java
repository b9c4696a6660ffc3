package io.shadowheap.agent.cli;

import com.google.gson.JsonParseException;
import io.shadowheap.agent.support.Json;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * A running agent, read over HTTP.
 *
 * @param page the live page's address, which ends with a slash
 * @param relay fetches a path for us, where that address cannot be reached from here
 */
record UrlSource(URI page, @Nullable Function<String, byte[]> relay) implements Source {
    private static final Pattern URL = Pattern.compile("(?i)https?://.*");
    private static final int TIMEOUT_MILLIS = 10_000;
    private static final int MAX_ANSWER_BYTES = (int) (64 * Sizes.MIB);

    /** The statuses with which an agent gives its reason in a line, such as that the heap is full. */
    private static final Set<Integer> REFUSALS = Set.of(
            HttpURLConnection.HTTP_FORBIDDEN,
            HttpURLConnection.HTTP_INTERNAL_ERROR,
            HttpURLConnection.HTTP_UNAVAILABLE);

    private static final int MAX_REASON_BYTES = 300;

    static boolean isUrl(String text) {
        return URL.matcher(text).matches();
    }

    /** Takes the page's address, or that of its metrics. */
    static UrlSource of(String text) {
        try {
            URI page = new URI(text.replaceFirst("(/metrics)?/?([?#].*)?$", "") + "/").parseServerAuthority();
            if (page.getHost() == null || page.getPort() > 0xFFFF) {
                throw new URISyntaxException(text, "it has no valid host and port");
            }
            return new UrlSource(page, null);
        } catch (URISyntaxException e) {
            throw Failure.badInput(text + " is not a URL: " + e.getReason());
        }
    }

    @Override
    public Snapshot snapshot() {
        Snapshot snapshot = read("api/snapshot", Snapshot.class);
        if (Stream.of(snapshot.subject(), snapshot.real(), snapshot.sites()).anyMatch(Objects::isNull)) {
            throw notAnAgent("its answer is no snapshot");
        }
        return snapshot;
    }

    @Override
    public Profile profile() {
        Profile profile = read("api/profile.json.gz", Profile.class);
        if (Stream.of(profile.snapshot(), profile.sites(), profile.tree()).anyMatch(Objects::isNull)) {
            throw notAnAgent("its answer is no profile");
        }
        return profile;
    }

    @Override
    public Optional<Demography> demography() {
        return Stream.of(read("api/demography", Demography[].class)).findFirst();
    }

    <T> T read(String path, Class<T> type) {
        try {
            T answer = Json.GSON.fromJson(new String(fetch(path), StandardCharsets.UTF_8), type);
            if (answer == null) {
                throw notAnAgent("its answer is empty");
            }
            return answer;
        } catch (JsonParseException e) {
            throw notAnAgent("its answer is not the JSON expected");
        }
    }

    byte[] fetch(String path) {
        try (InputStream body = relay == null ? open(path) : new ByteArrayInputStream(relay.apply(path));
                InputStream in = path.endsWith(".gz") ? new GZIPInputStream(body) : body) {
            byte[] answer = in.readNBytes(MAX_ANSWER_BYTES + 1);
            if (answer.length > MAX_ANSWER_BYTES) {
                throw notAnAgent("its answer is over " + Sizes.readable(MAX_ANSWER_BYTES));
            }
            return answer;
        } catch (ZipException e) {
            throw notAnAgent("its answer is not the gzip expected");
        } catch (IOException e) {
            String cause = e instanceof UnknownHostException ? "unknown host" : e.getMessage();
            throw Failure.unreachable("cannot reach " + page + " (" + cause
                    + "); is the JVM still running, with the agent on that port?");
        }
    }

    private InputStream open(String path) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) page.resolve(path).toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        connection.setInstanceFollowRedirects(false);
        int status = connection.getResponseCode();
        if (status == HttpURLConnection.HTTP_OK) {
            return connection.getInputStream();
        }
        InputStream reason = connection.getErrorStream();
        if (!REFUSALS.contains(status)
                || reason == null
                || !String.valueOf(connection.getContentType()).startsWith("text/plain")) {
            throw notAnAgent("it answers " + path + " with status " + status);
        }
        throw Failure.unreachable(
                page + " refused: " + new String(reason.readNBytes(MAX_REASON_BYTES), StandardCharsets.UTF_8).strip());
    }

    private Failure notAnAgent(String why) {
        return Failure.unreachable(page + " is not a shadowheap agent: " + why);
    }
}
