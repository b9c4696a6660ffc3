package io.shadowheap.agent;

import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Notices;
import java.lang.instrument.Instrumentation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entry points that the launcher calls. A JVM is watched at most once at a time. */
public final class Agent {
    private static @Nullable Watch watch;

    private Agent() {}

    public static void premain(String options, Instrumentation instrumentation) {
        start(options, instrumentation, false);
    }

    public static void agentmain(String options, Instrumentation instrumentation) {
        start(options, instrumentation, true);
    }

    private static synchronized void start(String text, Instrumentation instrumentation, boolean attached) {
        Notices notices = new Notices(System.err);
        if (watch != null && watch.isRunning()) {
            notices.say("this JVM is already watched, so the second agent is off");
            return;
        }
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            notices.say("this JVM lacks the jdk.management module, so the agent is off; add it with --add-modules");
            return;
        }
        try {
            Watch started = Watch.start(AgentOptions.parse(text, attached), instrumentation, attached, notices);
            watch = started;
            LastWords.register(instrumentation, started::finish);
            notices.say(started.greeting());
        } catch (Exception | LinkageError e) {
            notices.say(Objects.requireNonNullElse(e.getMessage(), e.toString()));
        }
    }
}
