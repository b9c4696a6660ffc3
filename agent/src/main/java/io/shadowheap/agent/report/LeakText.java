package io.shadowheap.agent.report;

import static io.shadowheap.agent.report.Figures.size;

import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.rules.Sizes;

/** The verdict on leaks, in words. */
final class LeakText {
    private static final int CALLERS_SHOWN = 15;

    private LeakText() {}

    static String verdict(Profile profile) {
        Leaks leaks = profile.leaks();
        Long secondsUntilFull = leaks.secondsUntilFull();
        if (!profile.snapshot().subject().followsLifetimes()) {
            return "Leaks cannot be found in this JVM, since deaths cannot be seen.";
        }
        if (!leaks.hasEnoughEvidence()) {
            return "Not enough evidence on leaks yet: it takes " + Leaks.OLD_COLLECTIONS_NEEDED
                    + " old collections, and there " + (leaks.oldCollections() == 1 ? "has" : "have") + " been "
                    + leaks.oldCollections() + ". 'shadowheap probe' forces some.";
        }
        if (secondsUntilFull == null) {
            return "No leak shows: no site kept growing over " + leaks.oldCollections() + " old collections.";
        }
        int count = leaks.suspects().size();
        return (count == 1 ? "One site keeps" : count + " sites keep") + " growing. At this rate the heap is full in "
                + Figures.roughly(secondsUntilFull) + ".";
    }

    static String section(Profile profile, int top) {
        StringBuilder text = new StringBuilder("Leaks\n  " + verdict(profile) + "\n");
        for (Leaks.Suspect suspect :
                profile.leaks().suspects().stream().limit(top).toList()) {
            text.append(new Table("ll")
                    .row("")
                    .row(suspect.site(), suspect.className())
                    .toString()
                    .concat("    grows by " + rate(suspect) + " "
                            + Figures.margin(suspect.bytesPerSecond(), suspect.standardError()) + " over "
                            + suspect.oldCollections() + " old collections; holds " + size(suspect.liveBytes())
                            + "; would fill the heap in " + Figures.roughly(suspect.secondsUntilFull()) + "\n")
                    .concat(Figures.stack(suspect.stack(), suspect.site(), CALLERS_SHOWN)));
        }
        return text.toString();
    }

    static String rate(Leaks.Suspect suspect) {
        double bytesPerSecond = suspect.bytesPerSecond();
        return bytesPerSecond >= 1024
                ? Sizes.readable(bytesPerSecond) + "/s"
                : Sizes.readable(3600 * bytesPerSecond) + "/h";
    }
}
