package io.shadowheap.agent.report;

import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.profile.Profile;
import java.util.List;

/**
 * A generational hypothesis, tried on the watched program.
 *
 * @param name {@code weak}, {@code strong} or {@code third}
 */
public record Hypothesis(String name, String claim, Verdict verdict, String evidence) {

    /** A fall in survival smaller than this is no exception, however certain. */
    private static final double NOTABLE_FALL = 0.1;

    private static final double NOTABLE_NEPOTISM = 0.1;

    /** How far the program bears it out. */
    public enum Verdict {
        HOLDS,
        HOLDS_PARTLY,
        FAILS,
        UNKNOWN
    }

    static List<Hypothesis> of(Profile profile) {
        List<AgeStep> steps =
                profile.survival().stream().takeWhile(AgeStep::isTelling).toList();
        Nepotism nepotism = profile.nepotism();
        if (nepotism != null) {
            return List.of(weak(steps), strong(steps), third(nepotism));
        }
        // Ages and old objects are a mirror's to follow.
        return profile.snapshot().subject().followsLifetimes() ? List.of(weak(steps)) : List.of();
    }

    /** Whether much of what survives is dead already. */
    static boolean isRife(Nepotism nepotism) {
        return (double) nepotism.total().bytes()
                > NOTABLE_NEPOTISM * (double) nepotism.total().keptBytes();
    }

    private static Hypothesis third(Nepotism nepotism) {
        String claim = "Old objects seldom keep young ones alive";
        Nepotism.Share total = nepotism.total();
        if (nepotism.comparisons() < Nepotism.LEAST_COMPARISONS) {
            String why = "It takes " + Nepotism.LEAST_COMPARISONS + " full collections, each soon after a young one;"
                    + " so far: " + nepotism.comparisons() + ". 'shadowheap probe' forces some.";
            return new Hypothesis("third", claim, Verdict.UNKNOWN, why);
        }
        if (total.bytes() > 0) {
            return new Hypothesis(
                    "third", claim, isRife(nepotism) ? Verdict.FAILS : Verdict.HOLDS, heldByTheDead(total) + ".");
        }
        double unseenShare = 2.0 * total.errorBytes() / Math.max(1, total.keptBytes());
        return new Hypothesis(
                "third",
                claim,
                unseenShare <= 2 * NOTABLE_NEPOTISM ? Verdict.HOLDS : Verdict.UNKNOWN,
                "No survivors are seen to be held by dead old objects, though up to "
                        + Figures.percent(Math.min(1, unseenShare)) + " of them could go unnoticed.");
    }

    static String heldByTheDead(Nepotism.Share total) {
        return Figures.share(total.bytes(), total.keptBytes()) + " of the bytes that outlive their first collection are"
                + " garbage that dead old objects hold (nepotism)";
    }

    private static Hypothesis weak(List<AgeStep> steps) {
        String claim = "Most objects die young";
        if (steps.isEmpty()) {
            return new Hypothesis("weak", claim, Verdict.UNKNOWN, "Too few objects have met a collection.");
        }
        double died = 1 - steps.get(0).rate();
        return new Hypothesis(
                "weak",
                claim,
                died > 0.5 ? Verdict.HOLDS : Verdict.FAILS,
                Figures.percent(died) + " of the bytes allocated die before their first collection.");
    }

    private static Hypothesis strong(List<AgeStep> steps) {
        String claim = "The older an object, the likelier it is to live on";
        if (steps.size() < 2) {
            String why = "Too few objects have met a second collection while young.";
            return new Hypothesis("strong", claim, Verdict.UNKNOWN, why);
        }
        AgeStep first = steps.get(0);
        AgeStep last = steps.get(steps.size() - 1);
        AgeStep best = first;
        for (AgeStep step : steps) {
            if (isClearlyBelow(step, best)) {
                return new Hypothesis(
                        "strong",
                        claim,
                        isClearlyBelow(first, best) || isClearlyBelow(first, last)
                                ? Verdict.HOLDS_PARTLY
                                : Verdict.FAILS,
                        "Survival "
                                + (best.age() == 1
                                        ? "falls from " + at(first)
                                        : "rises from " + at(first) + " to " + at(best) + ", then falls")
                                + " to " + at(step) + ": many objects die in middle age.");
            }
            best = step.rate() > best.rate() ? step : best;
        }
        boolean rises = last.rate() - first.rate() > noise(first, last);
        return new Hypothesis(
                "strong",
                claim,
                rises ? Verdict.HOLDS : Verdict.FAILS,
                "Survival " + (rises ? "rises" : "goes") + " from " + at(first) + " to " + at(last) + ".");
    }

    private static boolean isClearlyBelow(AgeStep low, AgeStep high) {
        return high.rate() - low.rate() > Math.max(NOTABLE_FALL, noise(low, high));
    }

    private static double noise(AgeStep one, AgeStep other) {
        return 2 * Math.hypot(one.standardError(), other.standardError());
    }

    private static String at(AgeStep step) {
        return Figures.percent(step.rate()) + " at collection " + step.age();
    }
}
