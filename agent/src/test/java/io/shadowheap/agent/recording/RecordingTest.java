package io.shadowheap.agent.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.Policy;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.Merged;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    @TempDir
    private Path directory;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Notices notices = new Notices(new PrintStream(err, true, StandardCharsets.UTF_8));

    @Test
    void everyEventComesBackAsItWasRecorded() throws Exception {
        BusyService service = new BusyService(20, 30);
        List<TraceEvent> events = new ArrayList<>(service.nextTick());
        events.add(new FrameSeen(99, new Frame("名前.\ud83d\ude00\ud800", "<init>\n", -2, true)));
        events.add(new BornLarge(new Sample(Long.MAX_VALUE, 3, 1L << 40, 1L << 40, 7), true));
        events.add(new Merged(5, 1));
        events.addAll(service.nextTick());
        Recorder recorder = Recorder.start(directory.resolve("run.rec").toString(), Sizes.MIB, notices);
        events.forEach(recorder);
        recorder.accept(new Merged(8, 9));
        recorder.close();

        await().atMost(Child.DEADLINE)
                .ignoreExceptions()
                .until(() -> Replay.of(recorder.path()).coverage().closed());
        assertThat(Replay.of(recorder.path()).events()).isEqualTo(events);
        assertThat(err.size()).isZero();
    }

    @Test
    void anExistingFileGetsANumberedSibling() throws Exception {
        long pid = ProcessHandle.current().pid();
        Path first = Files.writeString(directory.resolve("run-" + pid + ".rec"), "first");
        Files.createSymbolicLink(directory.resolve("run-" + pid + "-1.rec"), directory.resolve("nowhere"));

        try (Recorder recorder = Recorder.start(directory.resolve("run-%p.rec").toString(), Sizes.MIB, notices)) {
            assertThat(recorder.path()).hasFileName("run-" + pid + "-2.rec");
        }
        assertThat(first).hasContent("first");
        assertThat(directory.resolve("nowhere")).doesNotExist();
    }

    @Test
    void aPathThatCannotBeWrittenGetsOneLine() {
        assertThat(Recorder.start(directory.resolve("no/run.rec").toString(), Sizes.MIB, notices))
                .isNull();
        assertThat(Recorder.start(directory.toString(), Sizes.MIB, notices)).isNull();

        assertThat(notices.warnings())
                .satisfiesExactly(
                        line -> assertThat(line).contains("no/run.rec", "no such file or directory"),
                        line -> assertThat(line).contains("not a regular file"));
    }

    @Test
    void aFileCutAnywhereIsReadToItsLastWholeTick() throws Exception {
        Path file = record(4, Long.MAX_VALUE);
        Replay whole = Replay.of(file);
        byte[] bytes = Files.readAllBytes(file);
        int end = Signature.BYTES;
        long millis = 0;
        for (Block block : Replay.blocks(file)) {
            for (int cut : new int[] {0, 1, Block.HEAD_BYTES, block.sizeBytes() - 1}) {
                Files.write(file, Arrays.copyOf(bytes, end + cut));
                if (millis == 0) {
                    assertRefused(file, "ends before its first figures");
                } else {
                    assertThat(Replay.of(file).coverage()).isEqualTo(new Coverage(0, millis, false));
                    assertThat(Replay.of(file).profile()).isEqualTo(whole.profileAt(millis));
                }
            }
            end += block.sizeBytes();
            millis += block.kind() == Block.TICK ? 500 : 0;
        }
        assertThat(whole.coverage()).isEqualTo(new Coverage(0, 2000, true));
    }

    @Test
    void foreignNewerAndCorruptFilesAreRefused() throws Exception {
        Path file = record(4, Long.MAX_VALUE);
        byte[] bytes = Files.readAllBytes(file);

        bytes[bytes.length / 2] ^= 1;
        assertRefused(Files.write(file, bytes), "is corrupt");
        bytes[Signature.BYTES - 1] = 2;
        assertRefused(Files.write(file, bytes), "is in version 2");
        assertRefused(Files.writeString(file, "JAVA PROFILE 1.0.2 and so on"), "is not a shadowheap recording");
        assertRefused(Files.writeString(file, ""), "is empty");
        assertRefused(directory, "cannot be read");
    }

    @Test
    void aLaterReleasesBlocksEventsAndFieldsAreSkippedAndMissingFieldsAreZero() throws Exception {
        Path file = record(4, Long.MAX_VALUE);
        List<Block> blocks = Replay.blocks(file);
        String names = StandardCharsets.UTF_8.decode(blocks.get(0).unpack()).toString();
        String later = names.replaceAll("(?m)^Collected", "Later").replace("Tick.heap.pauseMillis", "Tick.heap.later");
        blocks.set(0, Block.pack(Block.NAMES, List.of(StandardCharsets.UTF_8.encode(later))));
        blocks.add(2, Block.pack((byte) 'X', List.of(ByteBuffer.allocate(100))));

        Replay replay = Replay.of(Replay.write(file, blocks));

        assertThat(replay.events()).noneMatch(Collected.class::isInstance);
        assertThat(replay.profile().snapshot().real().pauseMillis()).isZero();
        assertThat(site(replay.profile()).bytes(Measure.ALLOCATED)).isEqualTo(4 * BusyService.WEIGHT_BYTES);
    }

    @Test
    void atItsCapARecordingLosesItsOldestTicksAndIsRightAboutTheRest() throws Exception {
        int ticks = 500;
        Path file = record(ticks, 64 * Sizes.KIB);
        Replay replay = Replay.of(file);
        Coverage coverage = replay.coverage();
        long covered = coverage.coveredMillis() / 500;
        Replay uncapped = Replay.of(record(ticks, Long.MAX_VALUE));
        Profile whole = uncapped.profile();
        Snapshot before = uncapped.profileAt(coverage.droppedMillis()).snapshot();
        Snapshot rest = replay.profile().snapshot();

        assertThat(Files.size(file)).isBetween(24 * Sizes.KIB, 64 * Sizes.KIB);
        assertThat(directory).isDirectoryNotContaining("glob:**.part");
        assertThat(coverage.droppedMillis()).isGreaterThan(coverage.coveredMillis());
        assertThat(coverage.droppedMillis() + coverage.coveredMillis()).isEqualTo(500L * ticks);
        assertThat(rest.elapsedMillis()).isEqualTo(coverage.coveredMillis());
        assertThat(rest.allocatedBytes()).isEqualTo(whole.snapshot().allocatedBytes() - before.allocatedBytes());
        assertThat(rest.real().allocatedBytes()).isEqualTo(rest.allocatedBytes());
        assertThat(rest.real().pauseMillis()).isEqualTo(5 * covered);
        assertThat(site(replay.profile()).bytes(Measure.ALLOCATED)).isEqualTo(covered * BusyService.WEIGHT_BYTES);
        assertThat(site(replay.profile()).bytes(Measure.LIVE))
                .isCloseTo(covered * BusyService.WEIGHT_BYTES, within(BusyService.WEIGHT_BYTES));
    }

    @Test
    void afterTheGapAnObjectMergedIntoAnOlderOneDiesWithIt() {
        List<TraceEvent> heard = new ArrayList<>();
        Resumption resumption = new Resumption(heard::add);
        BusyService service = new BusyService(20, 1);
        service.nextTick().forEach(resumption);
        service.nextTick().forEach(resumption);

        resumption.accept(new Merged(1, 2));
        resumption.accept(new Collected(
                1500, CollectionKind.FULL, "", 0, 0, null, Policy.UNKNOWN, false, List.of(), List.of(1L)));

        assertThat(heard).noneMatch(Merged.class::isInstance);
        assertThat(((Collected) heard.get(heard.size() - 1)).died()).containsExactly(2L);
    }

    @Test
    void aFileThatHasTakenTheRecordingsNameIsNotReplaced() throws Exception {
        BusyService service = new BusyService(20, 30);
        try (RecordingFile file = new RecordingFile(directory.resolve("run.rec"), 16 * Sizes.KIB)) {
            TraceWriter writer = new TraceWriter(file);
            Files.move(file.path(), directory.resolve("moved.rec"));
            Files.writeString(file.path(), "another");

            assertThatThrownBy(() -> {
                        for (int i = 0; i < 1000; i++) {
                            writer.write(service.nextTick());
                        }
                    })
                    .hasMessageContaining("another file");
            assertThat(file.path()).hasContent("another");
        }
        assertThat(Replay.of(directory.resolve("moved.rec")).coverage().coveredMillis())
                .isPositive();
    }

    @Test
    void aBusyServiceTakesUnder20MegabytesAnHour() throws Exception {
        Path file = directory.resolve("busy.rec");
        BusyService.main(new String[] {file.toString(), "2"});

        assertThat(30 * Files.size(file)).isLessThan(20_000_000);
    }

    private Path record(int ticks, long capBytes) throws Exception {
        Path file = Files.createTempDirectory(directory, "run").resolve("run.rec");
        new BusyService(20, 30).record(file, ticks, capBytes);
        return file;
    }

    private static SiteProfile site(Profile profile) {
        return profile.sites().stream()
                .filter(site -> site.site().equals(BusyService.LEAK))
                .findFirst()
                .orElseThrow();
    }

    private static void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> Replay.of(file))
                .isInstanceOf(BadRecordingException.class)
                .hasMessageContaining(message);
    }
}
