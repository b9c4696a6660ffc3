package io.shadowheap.agent.recording;

import io.shadowheap.agent.report.JsonReport;
import io.shadowheap.agent.report.TextReport;
import io.shadowheap.agent.support.Json;
import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * {@code ReaderFuzz RECORDING CASES} damages a recording at random, and reports on what is left. It throws at the
 * first case that ends in anything but an answer or a refusal, and prints how many were answered.
 */
public final class ReaderFuzz {
    private static final long[] EXTREMES = {-1, 0, 1, 399_999, 999_999, Integer.MAX_VALUE, 1L << 59, Long.MIN_VALUE};

    private ReaderFuzz() {}

    public static void main(String[] args) throws Exception {
        Path original = Path.of(args[0]);
        Path file = original.resolveSibling("damaged.rec");
        List<TraceEvent> events = Replay.of(original).events();
        int answered = 0;
        for (int seed = 0; seed < Integer.parseInt(args[1]); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            boolean isRaw = seed % 5 == 0;
            if (isRaw) {
                Files.write(file, damage(Files.readAllBytes(original), random));
            } else {
                Replay.write(file, damage(Replay.blocks(original), random));
            }
            try {
                report(file);
                answered++;
                // Where the checksums still guard it, whatever is read must be what was written.
                List<TraceEvent> read = isRaw ? Replay.of(file).events() : List.of();
                if (!read.equals(events.subList(0, read.size()))) {
                    throw new IllegalStateException("the damage went unnoticed");
                }
            } catch (BadRecordingException refused) {
                // The other right outcome.
            } catch (RuntimeException | Error e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        System.out.println(answered);
    }

    private static void report(Path file) {
        List<Analysis> analysis = new ArrayList<>();
        Recording.replay(
                file,
                event -> {
                    if (event instanceof Started started) {
                        analysis.add(new Analysis(started));
                    }
                    analysis.get(0).accept(event);
                },
                bytes -> {});
        Profile profile = analysis.get(0).profile();
        TextReport.of(profile, List.of(), profile.measures().get(0), 10);
        Json.GSON.toJson(JsonReport.of(profile, List.of()), new StringBuilder());
    }

    /** Damage under fresh checksums, which reaches the decoder and the analysis. */
    private static List<Block> damage(List<Block> blocks, SplittableRandom random) throws IOException {
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int at = random.nextInt(random.nextBoolean() ? 3 : blocks.size());
            Block block = blocks.get(at);
            switch (random.nextInt(12)) {
                case 0 -> blocks.remove(at);
                case 1 -> blocks.add(random.nextInt(blocks.size()), block);
                case 2 -> blocks.add(0, Block.pack(Block.GAP, List.of()));
                default -> {
                    ByteBuffer content = block.unpack();
                    byte[] whole = new byte[content.remaining()];
                    content.get(whole);
                    byte[] bytes = damage(whole, random);
                    blocks.set(at, Block.pack(block.kind(), List.of(ByteBuffer.wrap(bytes))));
                }
            }
        }
        return blocks;
    }

    private static byte[] damage(byte[] bytes, SplittableRandom random) {
        if (bytes.length <= Varints.MAX_BYTES) {
            return bytes;
        }
        int at = random.nextInt(bytes.length - Varints.MAX_BYTES);
        switch (random.nextInt(8)) {
            case 0 -> {
                return Arrays.copyOf(bytes, at);
            }
            case 1, 2 -> Varints.put(ByteBuffer.wrap(bytes).position(at), EXTREMES[random.nextInt(EXTREMES.length)]);
            case 3 -> bytes[at] = 0;
            default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
        }
        return bytes;
    }
}
