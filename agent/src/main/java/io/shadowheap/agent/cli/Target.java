package io.shadowheap.agent.cli;

import io.shadowheap.agent.attach.AgentChannel;
import io.shadowheap.agent.attach.AttachException;
import io.shadowheap.agent.attach.LocalJvm;
import io.shadowheap.agent.control.Mailbox;
import io.shadowheap.agent.control.Mailbox.Message;
import io.shadowheap.agent.control.Verb;
import java.net.URI;
import java.util.function.Supplier;

/** A JVM that a command names by its pid. Whatever goes wrong with it is a {@link Failure}. */
record Target(LocalJvm jvm) {
    static final String DESCRIPTION = "the JVM's process id, as shadowheap ps shows it";

    static boolean isPid(String text) {
        return text.matches("[0-9]{1,10}");
    }

    static Target of(String pid) {
        if (!isPid(pid)) {
            throw Failure.badInput(pid + " is not a process id; shadowheap ps lists the JVMs");
        }
        return new Target(reaching(() -> LocalJvm.of(Long.parseLong(pid))));
    }

    static Target watched(String pid) {
        Target target = of(pid);
        if (!target.jvm.isWatched()) {
            throw Failure.unreachable("JVM " + pid + " is not watched; shadowheap attach " + pid + " starts that");
        }
        return target;
    }

    static <T> T reaching(Supplier<T> action) {
        try {
            return action.get();
        } catch (AttachException e) {
            throw Failure.unreachable(String.valueOf(e.getMessage()));
        }
    }

    /** Has the agent do something, and returns its answer. */
    Message ask(Verb verb, String argument) {
        Message reply = reaching(() -> new AgentChannel(jvm, OwnJar.path()).send(verb, argument));
        return switch (reply.word()) {
            case Mailbox.DONE -> reply;
            case Mailbox.BAD_INPUT -> throw Failure.badInput(reply.text());
            default -> throw Failure.unreachable("JVM " + jvm.pid() + ": " + reply.text());
        };
    }

    /** Over HTTP where its URL is ours too, since from Java 21 a JVM logs a warning at each attach. */
    UrlSource source() {
        return jvm.url()
                .filter(url -> UrlSource.isUrl(url) && jvm.sharesOurNetwork())
                .map(UrlSource::of)
                .orElseGet(() -> new UrlSource(
                        URI.create("pid:" + jvm.pid()),
                        path -> ask(Verb.GET, path).bytes()));
    }
}
