package io.shadowheap.agent;

import io.shadowheap.agent.control.Mailbox;
import io.shadowheap.agent.control.Refusal;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Notices;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.ref.WeakReference;
import java.nio.file.Path;

/** The entry points that the launcher calls. A JVM is watched at most once at a time. */
public final class Agent {
    /** Its thread keeps it alive, so that its memory is freed however it ends. */
    private static volatile WeakReference<Watch> watch = new WeakReference<>(null);

    private Agent() {}

    public static void premain(String options, Instrumentation instrumentation) {
        startAndSay(options, instrumentation, false);
    }

    /** Takes a request of our command line, or plain options from another tool such as jcmd. */
    public static void agentmain(String argument, Instrumentation instrumentation) throws IOException {
        if (argument.startsWith(Mailbox.MARK)) {
            Requests.answer(Path.of(argument.substring(Mailbox.MARK.length())), instrumentation);
        } else {
            startAndSay(argument, instrumentation, true);
        }
    }

    private static void startAndSay(String options, Instrumentation instrumentation, boolean attached) {
        Notices notices = new Notices(System.err);
        try {
            notices.say(start(options, instrumentation, attached, notices).greeting());
        } catch (Exception | LinkageError e) {
            notices.say(lineFor(e));
        }
    }

    static synchronized Watch start(String options, Instrumentation instrumentation, boolean attached, Notices notices)
            throws Exception {
        Watch earlier = watch.get();
        if (earlier != null && earlier.isRunning()) {
            throw new Refusal("this JVM is already watched, so the second agent is off");
        }
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            throw new Refusal(
                    "this JVM lacks the jdk.management module, so the agent is off; add it with --add-modules");
        }
        Watch started = Watch.start(AgentOptions.parse(options, attached), instrumentation, attached, notices);
        watch = new WeakReference<>(started);
        LastWords.register(instrumentation, Agent::finish);
        return started;
    }

    /** Gives everything back, and returns a line that says so. */
    static synchronized String stop() throws InterruptedException {
        return current().stop();
    }

    static Watch current() {
        Watch running = watch.get();
        if (running == null || !running.isRunning()) {
            throw new Refusal("this JVM is not watched");
        }
        return running;
    }

    static String lineFor(Throwable failure) {
        String message = failure.getMessage();
        return message == null || failure instanceof Error ? failure.toString() : message;
    }

    private static void finish() {
        Watch running = watch.get();
        if (running != null) {
            running.finish();
        }
    }
}
