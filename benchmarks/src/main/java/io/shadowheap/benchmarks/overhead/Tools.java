package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.workloads.TrivialSampler;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** The flags that load each variant. The build fetches the peers. */
final class Tools {
    /** What a profiler leaves in the working directory. */
    static final String PROFILE = "profile.out";

    private static final Path PEERS = WorkloadJvm.ROOT.resolve("benchmarks/target/peers");
    private static final Path SAMPLER = PEERS.resolve("trivial-sampler.jar");
    private static final Path ASYNC_PROFILER = PEERS.resolve("libasyncProfiler.so");

    private final Agent agent;

    Tools(Agent agent) throws IOException {
        this.agent = agent;
        var manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", TrivialSampler.class.getName());
        new JarOutputStream(Files.newOutputStream(SAMPLER), manifest).close();
        String platform = System.getProperty("os.name").startsWith("Mac")
                ? "macos"
                : System.getProperty("os.arch").equals("aarch64") ? "linux-arm64" : "linux-x64";
        try (FileSystem jar = FileSystems.newFileSystem(PEERS.resolve("async-profiler.jar"))) {
            Files.copy(
                    jar.getPath(platform, "libasyncProfiler.so"), ASYNC_PROFILER, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    List<String> flags(Variant variant) {
        return switch (variant) {
            case NONE, CONTROL -> List.of();
            case ESCAPING -> List.of("-XX:-DoEscapeAnalysis");
            case SITES -> List.of(agent.flag(Agent.Capture.SITES));
            case JVM -> List.of(agent.flag(Agent.Capture.JVM));
            case INSTRUMENTER ->
                List.of("-javaagent:" + PEERS.resolve("java-allocation-instrumenter.jar"), "-javaagent:" + SAMPLER);
            case ASYNC -> List.of("-agentpath:" + ASYNC_PROFILER + "=start,event=alloc,live,collapsed,file=" + PROFILE);
            case JFR -> List.of("-XX:StartFlightRecording=settings=profile,filename=" + PROFILE);
        };
    }
}
