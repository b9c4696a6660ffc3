package io.shadowheap.simulator.scenario;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;

/** Turns a file into a tree of {@link Value}s, within the limits on size, nesting and aliases. */
final class Yaml {
    /** With the whole file in one buffer, a long line is not copied over and over. */
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setBufferSize(Limits.FILE_BYTES + 1)
            .setMaxAliasesForCollections(Limits.ALIASES)
            .build();

    private Yaml() {}

    static Value read(String file, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
        checkSize(file, bytes.length);
        StringWriter text = new StringWriter();
        try {
            new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
        } catch (CharacterCodingException e) {
            throw new BadScenarioException(file, 0, "this is not UTF-8 text; save it as UTF-8");
        }
        return parse(file, text.toString());
    }

    static Value parse(String file, String typed) {
        checkSize(file, typed.length());
        // Text copied from a web page has no-break spaces, which YAML does not take as spaces.
        String text = typed.replace('\u00a0', ' ');
        try {
            checkShape(file, text);
            Node root = new Compose(SETTINGS)
                    .composeString(text)
                    .orElseThrow(() -> new BadScenarioException(file, 1, "the file is empty; a scenario needs steps"));
            return new Value(file, "a scenario", root);
        } catch (MarkedYamlEngineException e) {
            throw new BadScenarioException(file, line(e.getProblemMark()), "not valid YAML: " + cause(e));
        } catch (ReaderException e) {
            long breaks = text.codePoints()
                    .limit(e.getPosition())
                    .filter(c -> c == '\n')
                    .count();
            throw new BadScenarioException(
                    file,
                    1 + (int) breaks,
                    String.format("YAML does not allow the character U+%04X", e.getCodePoint()));
        } catch (YamlEngineException e) {
            throw new BadScenarioException(file, 0, "not valid YAML: " + e.getMessage());
        }
    }

    static int line(Optional<Mark> mark) {
        return mark.map(found -> found.getLine() + 1).orElse(0);
    }

    private static void checkSize(String file, int size) {
        if (size > Limits.FILE_BYTES) {
            throw new BadScenarioException(file, 0, Limits.passed(Limits.FILE_BYTES, "bytes"));
        }
    }

    /** Looks at the flat events first, since building the tree recurses. */
    private static void checkShape(String file, String text) {
        int depth = 0;
        int aliases = 0;
        for (Event event : new Parse(SETTINGS).parseString(text)) {
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            aliases += event instanceof AliasEvent ? 1 : 0;
            if (depth > Limits.NESTING || aliases > Limits.ALIASES) {
                throw new BadScenarioException(
                        file,
                        line(event.getStartMark()),
                        depth > Limits.NESTING
                                ? Limits.passed(Limits.NESTING, "levels of nesting")
                                : Limits.passed(Limits.ALIASES, "aliases"));
            }
        }
    }

    private static String cause(MarkedYamlEngineException e) {
        int start = line(e.getContextMark());
        return e.getProblem() + (start == 0 ? "" : " (" + e.getContext() + " from line " + start + ")");
    }
}
