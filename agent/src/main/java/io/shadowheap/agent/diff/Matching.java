package io.shadowheap.agent.diff;

import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds each site of one run in the other, although lines have moved and names have changed. */
final class Matching {
    /** Only a method's largest lines vote on how far it has moved, which bounds the time. */
    private static final int VOTING_LINES = 32;

    private final Noise noise;
    private final Measure measure;

    Matching(Noise noise, Measure measure) {
        this.noise = noise;
        this.measure = measure;
    }

    List<Match> match(List<Lines> before, List<Lines> after) {
        Map<Place, List<Lines>> earlier = byPlace(before);
        List<Match> matches = new ArrayList<>();
        List<Match> oneSided = new ArrayList<>();
        byPlace(after).forEach((place, lines) -> {
            List<Lines> partners = earlier.remove(place);
            if (partners == null) {
                oneSided.add(new Match(Lines.NONE, Lines.sum(lines)));
            } else {
                matches.addAll(withinMethod(partners, lines));
            }
        });
        earlier.values().forEach(lines -> oneSided.add(new Match(Lines.sum(lines), Lines.NONE)));
        matches.addAll(renamed(oneSided));
        return matches;
    }

    private static Map<Place, List<Lines>> byPlace(List<Lines> sites) {
        return sites.stream().collect(Collectors.groupingBy(Place::of, LinkedHashMap::new, Collectors.toList()));
    }

    /** Pairs the lines that one shift brings together, and pools the rest. */
    private List<Match> withinMethod(List<Lines> before, List<Lines> after) {
        int shift = shift(before, after);
        Map<Integer, Lines> earlier = byLine(before, shift);
        List<Match> matches = new ArrayList<>();
        List<Lines> unpaired = new ArrayList<>();
        byLine(after, 0).forEach((line, lines) -> {
            Lines partner = earlier.remove(line);
            if (partner == null) {
                unpaired.add(lines);
            } else {
                matches.add(new Match(partner, lines));
            }
        });
        if (!earlier.isEmpty() || !unpaired.isEmpty()) {
            matches.add(new Match(Lines.sum(earlier.values()), Lines.sum(unpaired)));
        }
        // What one line gains and another loses has only moved, so then the method counts as a whole.
        Match whole = Match.sum(matches);
        boolean moved = matches.stream()
                .anyMatch(match -> noise.isExceededBy(match, measure)
                        && (double) whole.changeBytes(measure) / match.changeBytes(measure) < 0.5);
        return moved ? List.of(whole) : matches;
    }

    private static Map<Integer, Lines> byLine(List<Lines> sites, int shift) {
        return sites.stream()
                .collect(Collectors.toMap(
                        site -> Place.line(site) + shift,
                        site -> site,
                        (one, other) -> Lines.sum(List.of(one, other)),
                        TreeMap::new));
    }

    /** The shift under which the most allocated bytes coincide. */
    private static int shift(List<Lines> before, List<Lines> after) {
        Map<Integer, Long> votes = new TreeMap<>();
        List<Lines> later = largest(after);
        for (Lines from : largest(before)) {
            for (Lines to : later) {
                long sharedBytes = Math.min(from.bytes(Measure.ALLOCATED), to.bytes(Measure.ALLOCATED));
                votes.merge(Place.line(to) - Place.line(from), sharedBytes, Long::sum);
            }
        }
        return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static List<Lines> largest(List<Lines> sites) {
        return sites.stream()
                .sorted(Row.by(Measure.ALLOCATED))
                .limit(VOTING_LINES)
                .toList();
    }

    /** A method that has gone and one that has come are the same if they allocate about as much of one class. */
    private List<Match> renamed(List<Match> oneSided) {
        List<Match> matches = new ArrayList<>();
        List<Match> waiting = new ArrayList<>();
        for (Match match : oneSided) {
            if (!noise.isExceededBy(match, measure)) {
                matches.add(match);
                continue;
            }
            Optional<Match> partner = waiting.stream()
                    .filter(other -> mayBeRenamed(match, other))
                    .min(Comparator.comparingLong(
                            other -> Math.abs(other.changeBytes(measure) + match.changeBytes(measure))));
            partner.ifPresentOrElse(
                    other -> {
                        waiting.remove(other);
                        matches.add(Match.sum(List.of(match, other)));
                    },
                    () -> waiting.add(match));
        }
        matches.addAll(waiting);
        return matches;
    }

    private static boolean mayBeRenamed(Match one, Match other) {
        double ratio = -(double) one.changeBytes(Measure.ALLOCATED) / other.changeBytes(Measure.ALLOCATED);
        return ratio > 0.5
                && ratio < 2
                && Place.of(one.named())
                        .className()
                        .equals(Place.of(other.named()).className());
    }
}
