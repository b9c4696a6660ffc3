package io.shadowheap.simulator.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * JVM flags as pasted from a command line, read by name. The last of a repeated flag wins. It remembers what was asked
 * for, so that the rest can be listed as ignored.
 */
public final class FlagLine {
    private static final Pattern XX = Pattern.compile("-XX:([+-]?)(\\w+)(?:=(.*))?");
    private static final Pattern X = Pattern.compile("-Xm([xsn])(.*)");
    private static final Map<String, List<String>> X_NAMES =
            Map.of("x", List.of("MaxHeapSize"), "s", List.of("InitialHeapSize"), "n", List.of("NewSize", "MaxNewSize"));

    /** A quoted stretch belongs to the word around it, as in {@code -Dname="a b"}. */
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|[^\\s\\h])++");

    /** A whole line in quotes, or the value of a variable: {@code JAVA_OPTS="-Xms1g -Xmx1g"}. */
    private static final Pattern WRAPPED = Pattern.compile("(?:\\w+=)?([\"']?)(-.*)\\1", Pattern.DOTALL);

    private final List<String> words = new ArrayList<>();
    private final Map<String, Setting> settings = new HashMap<>();
    private final Set<String> asked = new HashSet<>();

    /** The sign is {@code +}, {@code -}, or empty for a flag with a value. */
    private record Setting(String word, String sign, String value) {}

    /** Each text holds any number of flags. */
    public FlagLine(List<String> texts) {
        texts.forEach(this::split);
        for (String word : words) {
            for (String name : names(word)) {
                settings.put(name, setting(word));
            }
        }
    }

    public Optional<Boolean> isOn(String name) {
        return find(name).map(setting -> {
            if (setting.sign().isEmpty() || !setting.value().isEmpty()) {
                throw new BadFlagException(setting.word() + " is a switch; write -XX:+" + name + " or -XX:-" + name);
            }
            return setting.sign().equals("+");
        });
    }

    public Optional<Long> size(String name) {
        return find(name)
                .map(setting -> Sizes.parse(setting.sign() + setting.value())
                        .orElseThrow(() -> new BadFlagException(
                                setting.word() + " gives no size; use a whole number with k, m or g, such as 512m")));
    }

    public Optional<Integer> number(String name, int least, int most) {
        return find(name).map(setting -> {
            String text = setting.sign() + setting.value();
            long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : Long.MIN_VALUE;
            if (number < least || number > most) {
                throw new BadFlagException(setting.word() + " needs a whole number from " + least + " to " + most);
            }
            return (int) number;
        });
    }

    /**
     * The words that nothing has asked for, in order.
     *
     * @throws BadFlagException if one of them looks like a slip for a flag that was asked for
     */
    public List<String> ignored() {
        List<String> ignored = words.stream()
                .filter(word -> names(word).stream().noneMatch(asked::contains))
                .toList();
        ignored.forEach(word -> Misspellings.refuse(word, asked));
        return ignored;
    }

    private Optional<Setting> find(String name) {
        asked.add(name);
        return Optional.ofNullable(settings.get(name));
    }

    private void split(String text) {
        for (Matcher found = WORD.matcher(text); found.find(); ) {
            String word = found.group();
            Matcher wrapped = WRAPPED.matcher(word);
            if (wrapped.matches() && !wrapped.group(2).equals(word)) {
                split(wrapped.group(2));
            } else if (!word.equals("\\")) {
                words.add(word.replaceAll("[\"']", ""));
            }
        }
    }

    private static List<String> names(String word) {
        Matcher x = X.matcher(word);
        if (x.matches()) {
            return X_NAMES.getOrDefault(x.group(1), List.of());
        }
        Matcher xx = XX.matcher(word);
        return xx.matches() ? List.of(xx.group(2)) : List.of();
    }

    private static Setting setting(String word) {
        Matcher xx = XX.matcher(word);
        if (xx.matches()) {
            return new Setting(word, xx.group(1), xx.group(3) == null ? "" : xx.group(3));
        }
        return new Setting(word, "", word.substring("-Xmx".length()));
    }
}
