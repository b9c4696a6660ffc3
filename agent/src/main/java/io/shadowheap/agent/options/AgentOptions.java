package io.shadowheap.agent.options;

import io.shadowheap.simulator.rules.Sizes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The agent's options, with the defaults filled in.
 *
 * @param listen null with {@code port=off}
 * @param sampleBytes the mean bytes between followed objects: null for {@code auto}, 0 for {@code all}
 * @param record the recording's file name as written, {@code %p} included
 * @param probe about how often to force a full collection; null for never
 * @param whatIf the JVM flags of each further live heap
 * @param tmpdir where JNA's native library may be unpacked
 * @param jvmMetrics whether Micrometer's {@code jvm_*} series are served too
 */
public record AgentOptions(
        @Nullable Listen listen,
        CaptureKind capture,
        @Nullable Long sampleBytes,
        String application,
        @Nullable String record,
        long recordMaxBytes,
        @Nullable Duration probe,
        List<String> whatIf,
        @Nullable Path tmpdir,
        boolean jvmMetrics) {
    public static final int DEFAULT_PORT = 7470;
    private static final int MAX_PORT = 65_535;

    /** Each adds some 40 series to a scrape. */
    private static final int MAX_WHAT_IF_HEAPS = 4;

    private static final List<String> KEYS = List.of(
            "port",
            "host",
            "capture",
            "sample",
            "application",
            "record",
            "record_max",
            "probe",
            "whatif",
            "tmpdir",
            "jvm_metrics");

    /**
     * Reads {@code key=value,key=value}.
     *
     * @param attached whether the application is running already
     * @throws BadOptionException for the first option that cannot be used
     */
    public static AgentOptions parse(String text, boolean attached) {
        List<Option> options = Option.split(text);
        Map<String, Option> given = byKey(options);
        Duration probe = probe(given.get("probe"));
        List<String> whatIf = whatIf(options);
        Option application = given.get("application");
        Option record = given.get("record");
        Option tmpdir = given.get("tmpdir");
        Option jvmMetrics = given.get("jvm_metrics");
        return new AgentOptions(
                listen(given.get("host"), given.get("port")),
                capture(given.get("capture"), attached || record != null || probe != null || !whatIf.isEmpty()),
                sampleBytes(given.get("sample")),
                application == null ? ApplicationName.ofThisJvm() : application.value(),
                record == null ? null : record.value(),
                recordMaxBytes(given.get("record_max")),
                probe,
                whatIf,
                tmpdir == null ? null : tmpdir.path(),
                jvmMetrics == null || jvmMetrics.either("on", "off"));
    }

    private static Map<String, Option> byKey(List<Option> options) {
        Map<String, Option> given = new HashMap<>();
        for (Option option : options) {
            if (!KEYS.contains(option.key())) {
                throw new BadOptionException(
                        "'" + option.key() + "' is not an option; the options are " + String.join(", ", KEYS));
            }
            if (option.value().isBlank()) {
                throw new BadOptionException(option.key() + " has no value; give one, or leave the option out");
            }
            if (given.put(option.key(), option) != null && !option.key().equals("whatif")) {
                throw new BadOptionException(option.key() + " is given twice; keep one");
            }
        }
        return given;
    }

    private static @Nullable Listen listen(@Nullable Option host, @Nullable Option port) {
        String name = host == null ? "127.0.0.1" : host.value().replaceFirst("^\\[(.+)]$", "$1");
        if (port == null) {
            return new Listen(name, DEFAULT_PORT, true);
        }
        if (port.is("off")) {
            return null;
        }
        if (!port.value().matches("[0-9]{1,5}") || Integer.parseInt(port.value()) > MAX_PORT) {
            throw port.isNot("a port", "use 1 to " + MAX_PORT + ", 0 for a free one, or off");
        }
        return new Listen(name, Integer.parseInt(port.value()), false);
    }

    private static CaptureKind capture(@Nullable Option capture, boolean prefersJvm) {
        boolean sites = capture == null ? !prefersJvm : capture.either("sites", "jvm");
        return sites ? CaptureKind.SITES : CaptureKind.JVM;
    }

    private static @Nullable Duration probe(@Nullable Option probe) {
        return probe == null || probe.is("off")
                ? null
                : Durations.parse(probe.value()).orElseThrow(() -> probe.isNot("a duration", Durations.ADVICE));
    }

    private static List<String> whatIf(List<Option> options) {
        List<String> texts = options.stream()
                .filter(option -> option.key().equals("whatif"))
                .map(option -> option.value().strip())
                .distinct()
                .toList();
        if (texts.size() > MAX_WHAT_IF_HEAPS) {
            throw new BadOptionException(
                    "whatif is given " + texts.size() + " times; keep at most " + MAX_WHAT_IF_HEAPS);
        }
        return texts;
    }

    private static long recordMaxBytes(@Nullable Option max) {
        long bytes = max == null ? 256 * Sizes.MIB : Sizes.parse(max.value()).orElse(0);
        if (max != null && bytes < Sizes.MIB) {
            throw max.isNot("a size of 1m or more", "use a number with m or g, such as record_max=64m");
        }
        return bytes;
    }

    private static @Nullable Long sampleBytes(@Nullable Option sample) {
        if (sample == null || sample.is("auto")) {
            return null;
        }
        if (sample.is("all")) {
            return 0L;
        }
        // The JVM's sampler takes its interval as an int.
        long bytes = Sizes.parse(sample.value()).orElse(0);
        if (bytes < 1 || bytes > Sizes.GIB) {
            throw sample.isNot("a size from 1 to 1g", "use auto, all, or a number with k, m or g, such as sample=64k");
        }
        return bytes;
    }
}
