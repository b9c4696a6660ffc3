package io.shadowheap.agent;

import io.shadowheap.agent.control.Mailbox;
import io.shadowheap.agent.control.Mailbox.Message;
import io.shadowheap.agent.control.Refusal;
import io.shadowheap.agent.control.Verb;
import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.web.OwnPage;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** Answers the command line, on the JVM's attach thread. A failure goes to the one who asked, not to the host's log. */
final class Requests {
    private Requests() {}

    static void answer(Path mailboxFile, Instrumentation instrumentation) throws IOException {
        try (FileChannel file = FileChannel.open(mailboxFile, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            Mailbox mailbox = new Mailbox(file);
            mailbox.write(reply(mailbox.read(), instrumentation));
        } catch (NoSuchFileException e) {
            // The command gave up before the JVM got to it.
        }
    }

    private static Message reply(Message request, Instrumentation instrumentation) {
        try {
            return switch (Verb.valueOf(request.word())) {
                case ATTACH -> Message.of(Mailbox.DONE, attach(request.text(), instrumentation));
                case DETACH -> Message.of(Mailbox.DONE, Agent.stop());
                case PROBE ->
                    Message.of(
                            Mailbox.DONE,
                            Agent.current()
                                    .prober()
                                    .probe(Duration.parse(request.text()))
                                    .toString());
                case GET -> new Message(Mailbox.DONE, ByteBuffer.wrap(get(request.text())));
            };
        } catch (BadOptionException e) {
            return Message.of(Mailbox.BAD_INPUT, Agent.lineFor(e));
        } catch (Exception | LinkageError | OutOfMemoryError e) {
            return Message.of(Mailbox.FAILED, Agent.lineFor(e));
        }
    }

    private static String attach(String options, Instrumentation instrumentation) throws Exception {
        Notices notices = new Notices(System.err);
        Watch watch = Agent.start(options, instrumentation, true, notices);
        try {
            URI url = watch.url();
            if (url != null) {
                OwnPage.fetch(url, "api/health");
            }
        } catch (IOException | RuntimeException | Error e) {
            Agent.stop();
            throw new Refusal("the agent did not get to serve, so it has left again: "
                    + String.join("; ", notices.warnings()) + " (" + e + ")");
        }
        notices.say(watch.greeting());
        return watch.greeting() + "\n" + String.join("\n", notices.warnings());
    }

    private static byte[] get(String path) throws IOException {
        URI url = Agent.current().url();
        if (url == null) {
            throw new Refusal("this JVM is watched with port=off, so there is nothing to read; use its recording");
        }
        return OwnPage.fetch(url, path);
    }
}
