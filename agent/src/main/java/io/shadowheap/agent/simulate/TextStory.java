package io.shadowheap.agent.simulate;

import io.shadowheap.agent.report.Table;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.scenario.Bundled;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.story.HeapState;
import io.shadowheap.simulator.story.Moment;
import io.shadowheap.simulator.story.Move;
import io.shadowheap.simulator.story.Plural;
import io.shadowheap.simulator.story.Story;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells a scenario's runs for a terminal: each step and collection, what happened to whom, and why. */
public final class TextStory {
    private static final String MARGIN = " ".repeat(10);
    private static final int BAR_CELLS = 24;

    private final Prose out = new Prose();

    private TextStory() {}

    public static String of(Scenario scenario, List<Story> stories) {
        TextStory text = new TextStory();
        text.out.heading(scenario.title(), '=').blank().paragraphs(scenario.about());
        stories.forEach(text::tell);
        if (stories.size() > 1) {
            text.compare(stories);
        }
        return text.out.toString().stripTrailing() + "\n";
    }

    /** The bundled scenarios. */
    public static String catalogue() {
        Table table = new Table("rll");
        for (String name : Bundled.NAMES) {
            table.row(
                    String.valueOf(Bundled.NAMES.indexOf(name) + 1),
                    name,
                    Bundled.scenario(name).title());
        }
        return "The bundled scenarios, in the order to read them:\n\n" + table + "\nRun one with: shadowheap simulate "
                + Bundled.NAMES.get(0) + "\n";
    }

    private void tell(Story story) {
        if (!story.run().label().isEmpty()) {
            out.heading(story.run().label(), '-');
        }
        out.wrap("Flags:    ", MARGIN, String.join(" ", story.run().settings().flags()));
        out.wrap("Heap:     ", MARGIN, StoryWords.layout(story));
        story.caveats().forEach(caveat -> out.wrap("Note:     ", MARGIN, caveat));
        boolean wasProgram = false;
        for (Moment moment : story.moments()) {
            boolean isProgram = moment.type() == Moment.Type.PROGRAM;
            if (!isProgram || !wasProgram) {
                out.blank();
            }
            tell(moment);
            wasProgram = isProgram;
        }
        out.blank().wrap("End:      ", MARGIN, StoryWords.summary(story));
        bars(null, story.end());
        out.blank();
    }

    private void tell(Moment moment) {
        if (moment.type() == Moment.Type.REMARK) {
            out.wrap(MARGIN + "> ", MARGIN + "> ", moment.headline());
            return;
        }
        String line = "line " + moment.line();
        out.wrap(line + " ".repeat(Math.max(1, MARGIN.length() - line.length())), MARGIN, moment.headline());
        moment.reasons().forEach(reason -> out.wrap(MARGIN + "- ", MARGIN + "  ", reason));
        Table moves = new Table("lrrl");
        for (Move move : moment.moves()) {
            moves.row(move.who(), Plural.of(move.objects(), "object"), Sizes.readable(move.bytes()), move.what());
        }
        out.table(MARGIN.length(), moves);
        Gc gc = moment.gc();
        if (gc != null) {
            bars(gc.flow().before(), moment.heap());
        }
    }

    private void bars(@Nullable Spaces before, HeapState heap) {
        Table table = new Table("llrlrll");
        boolean generational = heap.capacity().survivor() > 0;
        if (generational) {
            bar(table, "Eden", Spaces::eden, before, heap, "");
            String survivor = heap.survivorIndex() == null ? "Survivor" : "From (S" + heap.survivorIndex() + ")";
            bar(table, survivor, Spaces::survivor, before, heap, ages(heap));
        }
        bar(table, generational ? "Old" : "Heap", Spaces::old, before, heap, "");
        out.table(MARGIN.length() - 2, table);
        if (!heap.oldMap().isEmpty()) {
            String map = heap.oldMap().replace('0', '.').replace('9', '#').replaceAll("\\d", "+");
            out.wrap(MARGIN, MARGIN, "Old's layout [" + map + "]");
        }
        if (heap.classBytes() > 0) {
            out.wrap(MARGIN, MARGIN, "Classes take " + Sizes.readable(heap.classBytes()) + " beside the heap.");
        }
    }

    private static void bar(
            Table table,
            String name,
            ToLongFunction<Spaces> space,
            @Nullable Spaces before,
            HeapState heap,
            String more) {
        long usedBytes = space.applyAsLong(heap.used());
        long capacityBytes = space.applyAsLong(heap.capacity());
        int cells = (int) Math.min(BAR_CELLS, Math.ceil((double) BAR_CELLS * usedBytes / Math.max(1, capacityBytes)));
        table.row(
                name,
                "[" + "#".repeat(cells) + ".".repeat(BAR_CELLS - cells) + "]",
                before == null ? "" : Sizes.readable(space.applyAsLong(before)),
                before == null ? "" : "->",
                Sizes.readable(usedBytes),
                "of " + Sizes.readable(capacityBytes),
                more);
    }

    private static String ages(HeapState heap) {
        List<String> ages = IntStream.rangeClosed(1, heap.ageBytes().size())
                .filter(age -> heap.ageBytes().get(age - 1) > 0)
                .mapToObj(String::valueOf)
                .toList();
        return ages.isEmpty() ? "" : (ages.size() == 1 ? "age " : "ages ") + String.join(",", ages);
    }

    private void compare(List<Story> stories) {
        Table table = new Table("lrrrrrl").row("", "young", "other", "allocated", "promoted", "traced", "outcome");
        for (Story story : stories) {
            long young = story.count(CollectionKind.YOUNG);
            table.row(
                    story.run().label().isEmpty() ? "run 1" : story.run().label(),
                    String.valueOf(young),
                    String.valueOf(story.collections().size() - young),
                    Sizes.readable(story.allocatedBytes()),
                    Sizes.readable(story.promotedBytes()),
                    Sizes.readable(story.tracedBytes()),
                    story.completed() ? "completed" : "out of memory");
        }
        out.heading("Side by side", '-').table(0, table).blank();
        out.wrap(
                "",
                "",
                "Traced bytes are the live bytes that collections copied or marked: the measure of their work.");
    }
}
