package io.shadowheap.agent.report;

import static io.shadowheap.agent.report.Figures.share;
import static io.shadowheap.agent.report.Figures.size;

import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.Row;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** What a profile says, in a few plain sentences, the most important first. */
final class Findings {
    /** Less of the bytes allocated than this entering old is no problem. */
    private static final double LITTLE_SHARE = 0.005;

    private static final int LEAKS_NAMED = 2;

    private final Profile profile;
    private final Amounts total;

    private Findings(Profile profile) {
        this.profile = profile;
        this.total = Row.sum(profile.sites()).bytes();
    }

    static List<String> of(Profile profile) {
        return new Findings(profile).all();
    }

    private List<String> all() {
        List<String> found = new ArrayList<>();
        List<Leaks.Suspect> suspects = profile.leaks().suspects();
        suspects.stream().limit(LEAKS_NAMED).map(Findings::leak).forEach(found::add);
        ShadowHeap shadow = profile.snapshot().shadow();
        if (shadow != null) {
            long largeBytes = shadow.tenuredBytes().getOrDefault(TenureReason.LARGE, 0L);
            int promotionAt = found.size();
            promotion(shadow).ifPresent(found::add);
            nepotism(shadow).ifPresent(found::add);
            diesInOld().ifPresent(found::add);
            bornLarge(largeBytes)
                    .ifPresent(
                            text -> found.add(largeBytes > shadow.promotedBytes() ? promotionAt : found.size(), text));
        } else {
            leader(site -> site.bytes(Measure.LIVE))
                    .ifPresent(site -> found.add(name(site) + " holds the most: " + size(site.bytes(Measure.LIVE))
                            + " that no collection has found dead."));
        }
        leader(site -> site.bytes(Measure.ALLOCATED)).map(this::allocation).ifPresent(found::add);
        if (suspects.isEmpty() && profile.snapshot().subject().followsLifetimes()) {
            found.add(LeakText.verdict(profile));
        }
        return found;
    }

    private static String leak(Leaks.Suspect suspect) {
        return Figures.name(suspect.site(), suspect.className()) + " looks like a leak: it grows by "
                + LeakText.rate(suspect) + ", which fills the heap in " + Figures.roughly(suspect.secondsUntilFull())
                + ".";
    }

    private Optional<String> promotion(ShadowHeap shadow) {
        long promotedBytes = shadow.promotedBytes();
        if (shadow.survivedBytes() + promotedBytes == 0) {
            return Optional.empty();
        }
        if (isLittle(promotedBytes)) {
            return Optional.of("Promotion is no problem: " + size(promotedBytes) + ", or "
                    + share(promotedBytes, total.allocatedBytes()) + " of what was allocated.");
        }
        Map.Entry<TenureReason, Long> way = shadow.tenuredBytes().entrySet().stream()
                .filter(entry -> entry.getKey().isPromotion())
                .max(Map.Entry.comparingByValue())
                .orElseThrow();
        String reason = switch (way.getKey()) {
            case OVERFLOW -> "is survivor overflow";
            case DYNAMIC_AGE -> "is early, because full survivor spaces lowered the tenuring threshold";
            default -> "is of objects that reached the maximum age";
        };
        return Optional.of(
                share(way.getValue(), promotedBytes) + " of promotion " + reason + source(way.getKey()) + ".");
    }

    private Optional<String> nepotism(ShadowHeap shadow) {
        return Optional.ofNullable(profile.nepotism())
                .filter(nepotism -> Hypothesis.isRife(nepotism) && !isLittle(shadow.promotedBytes()))
                .map(nepotism -> Hypothesis.heldByTheDead(nepotism.total())
                        + nepotism.sites().stream()
                                .findFirst()
                                .map(site -> ", most of all from " + Figures.name(site.site(), site.className()) + ".")
                                .orElse("."));
    }

    private Optional<String> diesInOld() {
        // Live bytes may still be young, so this much at least has died after its promotion.
        ToLongFunction<SiteProfile> died = site -> site.bytes(Measure.PROMOTED) - site.bytes(Measure.LIVE);
        return leader(died)
                .filter(site ->
                        !isLittle(died.applyAsLong(site)) && 2 * died.applyAsLong(site) > site.bytes(Measure.PROMOTED))
                .map(site -> name(site) + " is promoted only to die: at least " + size(died.applyAsLong(site))
                        + " of its " + size(site.bytes(Measure.PROMOTED)) + " promoted is already dead.");
    }

    private Optional<String> bornLarge(long bytes) {
        return isLittle(bytes)
                ? Optional.empty()
                : Optional.of(
                        size(bytes) + " was born old, being too large for Eden" + source(TenureReason.LARGE) + ".");
    }

    private String allocation(SiteProfile site) {
        String text = name(site) + " allocates the most, "
                + share(site.bytes(Measure.ALLOCATED), total.allocatedBytes()) + " of all bytes";
        boolean isHarmless = !site.survival().isEmpty()
                && site.survival().get(0).isTelling()
                && site.survival().get(0).rate() < 0.01;
        return text + (isHarmless ? ", but over 99% of that dies before its first collection." : ".");
    }

    /** Ends a sentence with the site that most of this way into old comes from. */
    private String source(TenureReason reason) {
        ToLongFunction<SiteProfile> bytes = site -> site.tenuredBytes().getOrDefault(reason, 0L);
        long allBytes = profile.sites().stream().mapToLong(bytes).sum();
        return leader(bytes)
                .map(site -> "; " + share(bytes.applyAsLong(site), allBytes) + " of it comes from " + name(site))
                .orElse("");
    }

    private Optional<SiteProfile> leader(ToLongFunction<SiteProfile> bytes) {
        return profile.sites().stream()
                .filter(site -> site.isCode() && bytes.applyAsLong(site) > 0)
                .max(Comparator.comparingLong(bytes));
    }

    private boolean isLittle(long bytes) {
        return (double) bytes <= LITTLE_SHARE * (double) total.allocatedBytes();
    }

    private static String name(SiteProfile site) {
        return Figures.name(site.site(), site.className());
    }
}
