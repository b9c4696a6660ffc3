package io.shadowheap.agent.view;

import java.util.List;
import java.util.Map;

/**
 * How the agent itself is doing.
 *
 * @param skipped classes or methods left without hooks, by reason
 * @param samplesFollowed objects whose lifetime has been followed in all
 * @param samplesHeld weak references held now
 * @param samplesDropped samples lost because the agent could not keep up
 * @param samplesMerged samples folded into another to stay under the cap on weak references
 * @param lateSweeps sweeps that spanned more than one collection
 * @param sampleIntervalBytes the mean bytes between followed objects of late
 * @param cpuNanos CPU time of the agent's threads
 * @param allocatedBytes what the agent has allocated on the host's heap, as sampled
 * @param liveBytes what it keeps there, as sampled
 * @param notices every line that the agent has printed about something it gave up
 */
public record Health(
        long classesRewritten,
        Map<String, Long> skipped,
        long samplesFollowed,
        long samplesHeld,
        long samplesDropped,
        long samplesMerged,
        long sweeps,
        long lateSweeps,
        long sampleIntervalBytes,
        long cpuNanos,
        long allocatedBytes,
        long liveBytes,
        List<String> notices) {}
