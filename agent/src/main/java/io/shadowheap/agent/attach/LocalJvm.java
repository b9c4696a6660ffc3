package io.shadowheap.agent.attach;

import io.shadowheap.agent.control.CallingCard;
import io.shadowheap.agent.options.ApplicationName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A HotSpot JVM of this machine, as seen from outside. Nothing here disturbs it. */
public final class LocalJvm {
    private static final String WATCHING_THREAD = "shadowheap-trac";

    private final LinuxProcess process;
    private final Set<String> threads;
    private final Map<String, String> counters;

    private LocalJvm(LinuxProcess process, Set<String> threads) {
        this.process = process;
        this.threads = threads;
        this.counters = PerfData.stringsOf(process);
    }

    /** All but this one, by pid. */
    public static List<LocalJvm> all() {
        requireLinux();
        return LinuxProcess.all().stream()
                .filter(process -> !process.equals(LinuxProcess.self()))
                .flatMap(process -> find(process).stream())
                .toList();
    }

    public static LocalJvm of(long pid) {
        requireLinux();
        LinuxProcess process = new LinuxProcess(pid);
        // /proc answers to a thread's id too.
        if (!process.status("Tgid").contains(Long.toString(pid))) {
            throw new AttachException("there is no process " + pid + "; shadowheap ps lists the JVMs");
        }
        return find(process)
                .orElseThrow(() -> new AttachException("process " + pid
                        + " is not a HotSpot JVM, or is still starting; shadowheap ps lists the JVMs"));
    }

    private static Optional<LocalJvm> find(LinuxProcess process) {
        Set<String> threads = process.threadNames();
        return threads.contains("VM Thread") ? Optional.of(new LocalJvm(process, threads)) : Optional.empty();
    }

    private static void requireLinux() {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new AttachException("JVMs are found by pid on Linux only; start yours with -javaagent:shadowheap.jar"
                    + " and use the URL that it prints");
        }
    }

    public long pid() {
        return process.pid();
    }

    public String user() {
        return ProcessHandle.of(pid())
                .flatMap(handle -> handle.info().user())
                .orElseGet(() -> Integer.toUnsignedString(process.effectiveId("Uid")));
    }

    /** Its main class or jar. */
    public String application() {
        String command = counters.getOrDefault("sun.rt.javaCommand", "");
        return command.isEmpty()
                ? JavaCommand.application(process.strings("cmdline"))
                : ApplicationName.of(command, counters.getOrDefault("java.property.java.class.path", ""));
    }

    public Optional<String> javaVersion() {
        return Optional.ofNullable(counters.get("java.property.java.version"));
    }

    public boolean isWatched() {
        return threads.contains(WATCHING_THREAD);
    }

    /** The agent's URL, as seen from the JVM's own network. Empty if it has none, or we may not look. */
    public Optional<String> url() {
        return isWatched() ? process.openFile("/" + CallingCard.PREFIX) : Optional.empty();
    }

    /** If not, its loopback address is not ours. */
    public boolean sharesOurNetwork() {
        return process.sharesNamespace("net", LinuxProcess.self());
    }

    LinuxProcess process() {
        return process;
    }

    boolean refusesAttach() {
        String capabilities = counters.get("sun.rt.jvmCapabilities");
        return capabilities == null
                ? JavaCommand.enables(process, "DisableAttachMechanism")
                : !capabilities.startsWith("1");
    }
}
