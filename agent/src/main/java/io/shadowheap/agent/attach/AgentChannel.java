package io.shadowheap.agent.attach;

import io.shadowheap.agent.control.Mailbox;
import io.shadowheap.agent.control.Mailbox.Message;
import io.shadowheap.agent.control.Verb;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Carries one request to the agent in a JVM, which loads the agent if it is not there yet. */
public final class AgentChannel {
    private static final int OLDEST_JAVA = 17;
    private static final Pattern RELEASE = Pattern.compile("(?m)^JDK ([0-9]{1,4})");
    private static final Duration TURN_PATIENCE = Duration.ofSeconds(60);

    private final LocalJvm jvm;
    private final LinuxProcess process;
    private final Path jar;
    private final String jvmName;

    /** The stem of our files' names, as the JVM knows them. */
    private final String stem;

    public AgentChannel(LocalJvm jvm, Path jar) {
        this.jvm = jvm;
        this.process = jvm.process();
        this.jar = jar;
        this.jvmName = "JVM " + jvm.pid();
        this.stem = "/tmp/.shadowheap_pid" + process.innerPid();
    }

    /** Returns the agent's reply, or throws an {@link AttachException} if there is none. */
    public Message send(Verb verb, String argument) {
        requireReachable();
        TargetTmp tmp = new TargetTmp(process);
        try (FileChannel turn = tmp.share(stem + ".lock");
                tmp) {
            awaitTurn(turn);
            tmp.removeOnClose(stem + ".lock");
            AttachListener listener = AttachListener.of(jvm, tmp);
            requireRecentJava(listener);
            return exchange(listener, tmp, Message.of(verb.name(), argument));
        } catch (AccessDeniedException e) {
            throw new AttachException("this user may not write " + e.getFile() + "; run this as the user of " + jvmName
                    + ", inside its container if it has one");
        } catch (IOException e) {
            throw new AttachException("cannot reach " + jvmName + " through its /tmp (" + e.getMessage()
                    + "); it must be running, and have a writable /tmp with room for the jar");
        }
    }

    private void requireReachable() {
        LinuxProcess self = LinuxProcess.self();
        boolean isSameUser = Stream.of("Uid", "Gid").allMatch(id -> self.effectiveId(id) == process.effectiveId(id));
        if (!isSameUser && self.effectiveId("Uid") != 0) {
            throw new AttachException(jvmName + " belongs to another user or group (" + jvm.user()
                    + "); run this as that user, or as root");
        }
        // We would follow the link among our own files, and the JVM would take our signal for a thread dump's.
        if (Files.isSymbolicLink(process.file("/tmp")) && !process.sharesNamespace("mnt", self)) {
            throw new AttachException("the /tmp of " + jvmName + " is a link; run this inside its container");
        }
        if (process.status("State").stream().anyMatch("T"::equalsIgnoreCase)) {
            throw new AttachException(jvmName + " is stopped; let it continue first");
        }
    }

    /** Commands take turns: they share file names, and a second SIGQUIT would print a thread dump. */
    private void awaitTurn(FileChannel turn) throws IOException {
        Deadline deadline = new Deadline(TURN_PATIENCE);
        while (turn.tryLock() == null) {
            deadline.pause("another shadowheap command has been busy with " + jvmName + " for %d s; try again later");
        }
    }

    /** Not from its system properties: writing those out fixes its default time zone. */
    private void requireRecentJava(AttachListener listener) throws IOException {
        Matcher release = RELEASE.matcher(listener.ask("jcmd", "VM.version"));
        if (release.find() && Integer.parseInt(release.group(1)) < OLDEST_JAVA) {
            throw new AttachException(jvmName + " is Java " + release.group(1) + ", and shadowheap needs 17 or later");
        }
    }

    private Message exchange(AttachListener listener, TargetTmp tmp, Message request) throws IOException {
        String name = stem + "." + Long.toHexString(System.nanoTime());
        try (FileChannel file = tmp.create(name)) {
            Mailbox mailbox = new Mailbox(file);
            mailbox.write(request);
            String said = listener.ask("load", "instrument", "false", jarForTarget(tmp) + "=" + Mailbox.MARK + name);
            Message reply = mailbox.read();
            if (reply.word().equals(request.word())) {
                throw new AttachException("the agent did not start in " + jvmName + " ("
                        + said.strip().replaceAll("\\s+", " ") + "); it needs the modules java.instrument and"
                        + " jdk.management, and no security manager; the JVM's stderr may say more");
            }
            return reply;
        }
    }

    /** The JVM adds each new path to its class path, so a copy always has the same name. */
    private String jarForTarget(TargetTmp tmp) throws IOException {
        Path seen = process.file(jar.toString());
        // The JVM splits its argument at the first '=', takes a kilobyte at most, and may have another locale.
        boolean isUsable = jar.toString().matches("[ -~&&[^=]]{1,800}")
                && process.effectiveId("Uid") == LinuxProcess.self().effectiveId("Uid")
                && Files.exists(seen)
                && Files.isSameFile(seen, jar);
        if (isUsable) {
            return jar.toString();
        }
        try (FileChannel copy = tmp.create(stem + ".jar")) {
            Files.copy(jar, Channels.newOutputStream(copy));
        }
        return stem + ".jar";
    }
}
