package io.shadowheap.agent.recording;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The file is 26 seconds of the demo on JDK 17 and G1. Every release must read it; never record it anew. */
class Version1Test {
    static final Path FILE = Path.of("src/test/resources/io/shadowheap/agent/recording/version-1.rec");

    @Test
    void noColumnHasBeenRenamedOrRemoved() throws IOException {
        String names = StandardCharsets.UTF_8
                .decode(Replay.blocks(FILE).get(0).unpack())
                .toString();

        assertThat(new Schema().columns()).containsAll(names.lines().toList());
    }

    @Test
    void itStillGivesWhatWasObserved() {
        Replay replay = Replay.of(FILE);
        Snapshot snapshot = replay.profile().snapshot();

        assertThat(replay.coverage()).isEqualTo(new Coverage(0, 26_035, true));
        assertThat(snapshot.subject().application()).isEqualTo("demo-shop");
        assertThat(snapshot.subject().flags().collector()).isEqualTo(Collector.G1);
        assertThat(snapshot.real().allocatedBytes()).isEqualTo(271_908_824);
        assertThat(snapshot.real().survivedBytes()).isEqualTo(26_752_800);
        assertThat(snapshot.real().collections()).containsEntry(CollectionKind.YOUNG, 18L);
        SiteProfile top = replay.profile().sites().get(0);
        assertThat(top.site()).isEqualTo("io.shadowheap.demo.SessionCache.open:27");
        assertThat(top.className()).isEqualTo("byte[]");
        assertThat(top.bytes(Measure.ALLOCATED)).isEqualTo(19_990_723);
    }
}
