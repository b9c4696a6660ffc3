package io.shadowheap.simulator.sites;

import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every origin of a trace with its tally, and their sums by site. */
public final class Origins {
    private static final Comparator<SiteFigures> BY_HARM = Comparator.comparingLong(SiteFigures::promotedBytes)
            .thenComparingLong(SiteFigures::allocatedBytes)
            .reversed();

    private final CallStacks stacks = new CallStacks();
    private final List<Origin> byId = new ArrayList<>();
    private final Map<Site, List<Origin>> bySite = new LinkedHashMap<>();
    private final Origin other = define(new Site(SiteFigures.OTHER, SiteFigures.OTHER), StackSeen.EMPTY);
    private final Origin inherited = define(new Site(SiteFigures.INHERITED, SiteFigures.OTHER), StackSeen.EMPTY);

    public Origins() {
        put(OriginSeen.OTHER, other);
        put(OriginSeen.AGENT, define(new Site(SiteFigures.AGENT, SiteFigures.OTHER), StackSeen.EMPTY));
    }

    public CallStacks stacks() {
        return stacks;
    }

    public void add(OriginSeen seen) {
        put(seen.id(), define(new Site(stacks.siteOf(seen.stack()), seen.className()), seen.stack()));
    }

    public Origin get(int id) {
        return id >= 0 && id < byId.size() ? byId.get(id) : other;
    }

    private void put(int id, Origin origin) {
        while (byId.size() <= id) {
            byId.add(other);
        }
        byId.set(id, origin);
    }

    /** Stands for all that was on the heap before the agent. */
    public Origin inherited() {
        return inherited;
    }

    public Map<Site, List<Origin>> bySite() {
        return Collections.unmodifiableMap(bySite);
    }

    /** The sites with anything to show; live bytes are 0 where lifetimes are not followed. */
    public List<SiteFigures> figures(boolean followsLifetimes) {
        List<SiteFigures> figures = new ArrayList<>(bySite.size());
        bySite.forEach((site, origins) -> {
            double allocated = 0;
            double survived = 0;
            double promoted = 0;
            double live = 0;
            for (Origin origin : origins) {
                allocated += origin.tally().allocatedBytes();
                survived += origin.tally().survivedBytes();
                promoted += origin.tally().tenured().promoted();
                live += followsLifetimes ? origin.tally().liveBytes() : 0;
            }
            if (allocated + survived + promoted + live >= 1) {
                figures.add(new SiteFigures(
                        site.label(),
                        site.className(),
                        Math.round(allocated),
                        Math.round(survived),
                        Math.round(Math.max(0, promoted)),
                        Math.round(live)));
            }
        });
        figures.sort(BY_HARM);
        return Collections.unmodifiableList(figures);
    }

    private Origin define(Site site, int stack) {
        List<Origin> siblings = bySite.computeIfAbsent(site, unused -> new ArrayList<>(1));
        Origin origin = new Origin(siblings.isEmpty() ? site : siblings.get(0).site(), stack, new Tally());
        siblings.add(origin);
        return origin;
    }
}
