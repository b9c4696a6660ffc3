package io.shadowheap.simulator.profile;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Cuts a profile down to the rows that lead by some measure. The rest of each table becomes one row, so totals stay. */
public final class Leaders {
    private static final String OTHER = SiteFigures.OTHER;

    private Leaders() {}

    /** Keeps at most this many stacks, and as many sites and classes as {@code rows}. */
    public static Profile of(Profile whole, int rows, int stacks) {
        CallTree tree = whole.tree();
        CallTree.Builder pruned = tree.newTree();
        List<StackProfile> keptStacks = top(
                        whole.stacks(),
                        stacks,
                        StackProfile::site,
                        rest -> new StackProfile(OTHER, OTHER, StackSeen.EMPTY, rest))
                .stream()
                .map(row -> new StackProfile(row.site(), row.className(), pruned.add(row.stack()), row.figures()))
                .toList();
        return new Profile(
                whole.snapshot(),
                top(
                        whole.sites(),
                        rows,
                        SiteProfile::site,
                        rest -> new SiteProfile(OTHER, OTHER, rest, Map.of(), List.of())),
                top(whole.classes(), rows, ClassProfile::className, rest -> new ClassProfile(OTHER, rest)),
                keptStacks,
                pruned.build(),
                whole.survival(),
                whole.leaks(),
                whole.nepotism());
    }

    private static <R extends Row> List<R> top(
            List<R> rows, int limit, Function<R, String> name, Function<Estimates, R> other) {
        if (rows.size() <= limit) {
            return rows;
        }
        Set<R> leaders = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Measure measure : Measure.values()) {
            rows.stream()
                    .filter(row -> row.bytes(measure) > 0 && !name.apply(row).equals(OTHER))
                    .sorted(Row.by(measure))
                    .limit(limit / Measure.values().length)
                    .forEach(leaders::add);
        }
        Map<Boolean, List<R>> leads = rows.stream().collect(Collectors.partitioningBy(leaders::contains));
        List<R> kept = new ArrayList<>(requireNonNull(leads.get(true)));
        kept.add(other.apply(Row.sum(requireNonNull(leads.get(false)))));
        return kept;
    }
}
