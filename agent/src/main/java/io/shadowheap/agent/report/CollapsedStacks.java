package io.shadowheap.agent.report;

import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.trace.Frame;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** The format that flame-graph tools read: a line for each stack, outermost frame first, the class last, then bytes. */
public final class CollapsedStacks {
    private CollapsedStacks() {}

    public static Stream<String> lines(Profile profile, Measure measure) {
        IdentityHashMap<Frame, String> names = new IdentityHashMap<>();
        return profile.stacks().stream().filter(row -> row.bytes(measure) > 0).map(row -> {
            List<Frame> frames = profile.tree().frames(row.stack());
            StringBuilder line = new StringBuilder();
            for (int i = frames.size() - 1; i >= 0; i--) {
                line.append(names.computeIfAbsent(frames.get(i), frame -> name(frame.label())))
                        .append(';');
            }
            return line + name(frames.isEmpty() ? row.site() : row.className()) + " " + row.bytes(measure);
        });
    }

    private static String name(String text) {
        return Terminal.harmless(text).replace(';', ':');
    }
}
