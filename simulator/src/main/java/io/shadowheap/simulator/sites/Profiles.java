package io.shadowheap.simulator.sites;

import io.shadowheap.simulator.heap.Tenured;
import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.CallTree;
import io.shadowheap.simulator.profile.ClassProfile;
import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.Row;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.profile.StackProfile;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sums the origins' tallies into a profile. */
public final class Profiles {
    private static final Comparator<Row> BY_HARM = Row.by(Measure.PROMOTED);

    private Profiles() {}

    public static Profile of(Snapshot snapshot, Origins origins, Leaks leaks, @Nullable Nepotism nepotism) {
        boolean followsLifetimes = snapshot.subject().followsLifetimes();
        CallTree.Builder tree = origins.stacks().newTree();
        List<StackProfile> stacks = new ArrayList<>();
        List<SiteProfile> sites = new ArrayList<>();
        Map<String, Estimates> classes = new LinkedHashMap<>();
        LifeTable program = new LifeTable();
        AllocationErrors errors = new AllocationErrors(origins);
        origins.bySite().forEach((site, siblings) -> {
            Estimates sum = Estimates.NONE;
            double drawVariance = 0;
            Tenured tenured = new Tenured();
            LifeTable lives = new LifeTable();
            for (Origin origin : siblings) {
                Estimates figures = origin.tally().estimates(followsLifetimes);
                if (!figures.bytes().equals(Amounts.NONE)) {
                    Estimates ofStack = errors.narrow(
                            figures, site.className(), origin.tally().drawVariance());
                    stacks.add(new StackProfile(site.label(), site.className(), tree.add(origin.stack()), ofStack));
                    drawVariance += origin.tally().drawVariance();
                    sum = sum.plus(figures);
                    tenured.add(origin.tally().tenured(), 1);
                    origin.tally().addLivesTo(lives);
                }
            }
            if (!sum.equals(Estimates.NONE)) {
                List<AgeStep> survival = followsLifetimes ? lives.curve() : List.of();
                Estimates ofSite = errors.narrow(sum, site.className(), drawVariance);
                sites.add(new SiteProfile(site.label(), site.className(), ofSite, reasons(tenured), survival));
                classes.merge(site.className(), sum, Estimates::plus);
            }
            if (followsLifetimes && !site.label().equals(SiteFigures.AGENT)) {
                program.add(lives);
            }
        });
        sites.sort(BY_HARM);
        stacks.sort(BY_HARM);
        return new Profile(
                snapshot,
                sites,
                classes.entrySet().stream()
                        .map(entry -> new ClassProfile(entry.getKey(), errors.narrow(entry.getValue(), entry.getKey())))
                        .sorted(BY_HARM)
                        .toList(),
                stacks,
                tree.build(),
                program.curve(),
                leaks,
                nepotism);
    }

    private static Map<TenureReason, Long> reasons(Tenured tenured) {
        if (tenured.total() < 1) {
            return Map.of();
        }
        Map<TenureReason, Long> reasons = new EnumMap<>(tenured.rounded());
        reasons.values().removeIf(bytes -> bytes == 0);
        return Collections.unmodifiableMap(reasons);
    }
}
