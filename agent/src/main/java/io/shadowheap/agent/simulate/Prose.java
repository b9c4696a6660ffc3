package io.shadowheap.agent.simulate;

import io.shadowheap.agent.report.Table;
import io.shadowheap.agent.report.Terminal;

/** Builds text for a terminal: wrapped, indented, and harmless whatever the scenario's author wrote. */
final class Prose {
    private static final int WIDTH = 100;

    private final StringBuilder text = new StringBuilder();

    Prose blank() {
        text.append('\n');
        return this;
    }

    Prose heading(String title, char rule) {
        String safe = Terminal.harmless(title);
        text.append(safe).append('\n');
        text.append(String.valueOf(rule).repeat(Math.min(WIDTH, safe.length()))).append('\n');
        return this;
    }

    /** Blank lines part the paragraphs. */
    Prose paragraphs(String words) {
        for (String paragraph : words.split("\n\\s*\n")) {
            if (!paragraph.isBlank()) {
                wrap("", "", paragraph).blank();
            }
        }
        return this;
    }

    Prose wrap(String firstIndent, String indent, String words) {
        int lineStart = text.length();
        String gap = firstIndent;
        for (String word : Terminal.harmless(words.strip().replace('\n', ' ')).split(" +")) {
            if (text.length() > lineStart && text.length() - lineStart + 1 + word.length() > WIDTH) {
                lineStart = blank().text.length();
                gap = indent;
            }
            text.append(gap).append(word);
            gap = " ";
        }
        return blank();
    }

    /** A table's lines start with two spaces of their own. */
    Prose table(int indent, Table table) {
        text.append(table.toString().indent(indent));
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
