package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.Misspellings;
import io.shadowheap.simulator.rules.Sizes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A piece of a scenario's YAML, which knows its line. Scalars are read as text, so quotes make no difference.
 *
 * @param key what messages call it
 */
record Value(String file, String key, Node node) {
    private static final int QUOTED_CHARS = 40;
    private static final int NAME_CHARS = 60;
    private static final Pattern SIZE =
            Pattern.compile("(\\d[\\d_]{0,14}(?:\\.\\d{1,9})?)\\h?(?:([kmg])(?:i?b)?|b)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern COUNT = Pattern.compile("\\d[\\d_]{0,17}");

    int line() {
        return Yaml.line(node.getStartMark());
    }

    BadScenarioException mistake(String cause) {
        return new BadScenarioException(file, line(), cause);
    }

    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw mistake(key + " needs a single value, not a list or a mapping");
        }
        return scalar.getValue().strip();
    }

    String name() {
        String name = text();
        if (name.isEmpty() || name.length() > NAME_CHARS) {
            throw mistake(key + " needs a name of 1 to " + NAME_CHARS + " characters");
        }
        return name;
    }

    long size() {
        Matcher size = SIZE.matcher(text());
        if (size.matches()) {
            long unit = Sizes.parse("1" + Objects.toString(size.group(2), "")).orElseThrow();
            double bytes = Double.parseDouble(size.group(1).replace("_", "")) * unit;
            // With no unit, 1.024 may be meant as a thousand.
            if (unit > 1 || !size.group(1).contains(".")) {
                return (long) bytes;
            }
        }
        throw not("a size; write bytes, or a number with k, m or g, such as 2m");
    }

    long count() {
        if (!COUNT.matcher(text()).matches()) {
            throw not("a whole number, such as 5000");
        }
        return Long.parseLong(text().replace("_", ""));
    }

    boolean is(String word) {
        return text().equalsIgnoreCase(word);
    }

    /** The word among these that it is, in whatever case. */
    String oneOf(String... words) {
        return Stream.of(words)
                .filter(this::is)
                .findFirst()
                .orElseThrow(() -> not("one of " + String.join(", ", words)));
    }

    /** A list's items, or else this value alone. */
    List<Value> oneOrMore() {
        return node instanceof SequenceNode ? items(key) : List.of(this);
    }

    List<Value> items(String itemKey) {
        if (!(node instanceof SequenceNode list)) {
            throw mistake(key + " needs a list, each item on a line that starts with '- '");
        }
        return list.getValue().stream()
                .map(item -> new Value(file, itemKey, item))
                .toList();
    }

    Fields fields(List<String> known) {
        if (!(node instanceof MappingNode mapping)) {
            throw mistake(key + " needs 'key: value' pairs, from: " + String.join(", ", known));
        }
        Map<String, Value> byKey = new LinkedHashMap<>();
        for (NodeTuple pair : mapping.getValue()) {
            Value written = new Value(file, "a key", pair.getKeyNode());
            String name = written.text().toLowerCase(Locale.ROOT);
            if (!known.contains(name)) {
                throw written.mistake(key + " has no " + written.quoted() + "; " + hint(name, known));
            }
            if (byKey.put(name, new Value(file, name, pair.getValueNode())) != null) {
                throw written.mistake(name + " is given twice");
            }
        }
        return new Fields(this, byKey);
    }

    private static String hint(String name, List<String> known) {
        if (name.contains(":")) {
            return "put a space after the colon";
        }
        return Misspellings.nearest(name, known)
                .map(meant -> "did you mean " + meant + "?")
                .orElse("it takes " + String.join(", ", known));
    }

    private BadScenarioException not(String wanted) {
        return mistake(key + ": " + quoted() + " is not " + wanted);
    }

    private String quoted() {
        String text = text();
        return "'" + (text.length() > QUOTED_CHARS ? text.substring(0, QUOTED_CHARS) + "..." : text) + "'";
    }

    /** A mapping whose keys have been checked. */
    record Fields(Value owner, Map<String, Value> byKey) {
        Optional<Value> find(String key) {
            return Optional.ofNullable(byKey.get(key));
        }

        Value get(String key) {
            return find(key).orElseThrow(() -> owner.mistake(owner.key() + " needs '" + key + "'"));
        }
    }
}
