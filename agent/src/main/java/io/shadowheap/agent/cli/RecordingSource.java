package io.shadowheap.agent.cli;

import io.shadowheap.agent.recording.BadRecordingException;
import io.shadowheap.agent.recording.Coverage;
import io.shadowheap.agent.recording.Recording;
import io.shadowheap.agent.recording.WithoutSites;
import io.shadowheap.agent.report.Figures;
import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A recording, replayed through the code that a live agent runs. */
final class RecordingSource implements Source {
    private final Path file;
    private @Nullable Analysis analysis;
    private List<String> caveats = List.of();

    RecordingSource(Path file) {
        this.file = file;
    }

    @Override
    public Profile profile() {
        return analysis().profile();
    }

    @Override
    public Optional<Demography> demography() {
        return replay(Analysis::new, WithoutSites::new).demography();
    }

    @Override
    public Snapshot snapshot() {
        return analysis().snapshot();
    }

    /** As it stood at the last tick. */
    Analysis analysis() {
        if (analysis == null) {
            analysis = replay(Analysis::new);
        }
        return analysis;
    }

    /** Makes a listener from the first event, plays it the others, and returns it. */
    <T extends Consumer<TraceEvent>> T replay(Function<Started, T> opener) {
        return replay(opener, UnaryOperator.identity());
    }

    private <T extends Consumer<TraceEvent>> T replay(
            Function<Started, T> opener, UnaryOperator<Consumer<TraceEvent>> filter) {
        List<T> opened = new ArrayList<>(1);
        Consumer<TraceEvent> listener = event -> {
            if (event instanceof Started started) {
                opened.add(opener.apply(started));
            } else {
                opened.get(0).accept(event);
            }
        };
        try (ProgressBar bar =
                new ProgressBar("reading " + file.getFileName(), file.toFile().length())) {
            HeapTrimmer heap = new HeapTrimmer();
            caveats = caveats(Recording.replay(file, filter.apply(listener), bytes -> {
                bar.advanceTo(bytes);
                heap.trim();
            }));
        } catch (BadRecordingException e) {
            throw Failure.badInput(file + " " + e.getMessage());
        } catch (OutOfMemoryError e) {
            opened.clear();
            throw Failure.badInput(file + " needs more memory than this JVM has; raise java's -Xmx");
        }
        return opened.get(0);
    }

    @Override
    public List<String> caveats() {
        return caveats;
    }

    private List<String> caveats(Coverage coverage) {
        List<String> sentences = new ArrayList<>();
        String covered = Figures.duration(coverage.coveredMillis());
        if (coverage.droppedMillis() > 0) {
            sentences.add(file.getFileName() + " reached its size cap, so its first "
                    + Figures.duration(coverage.droppedMillis()) + " are gone. The figures cover the " + covered
                    + " after that; older objects count as '" + SiteFigures.INHERITED + "'.");
        }
        if (!coverage.closed()) {
            sentences.add(file.getFileName() + " is truncated after " + covered
                    + ", and was read that far: its JVM is still running or was killed, or the file was cut short.");
        }
        return sentences;
    }
}
