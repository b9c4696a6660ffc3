package io.shadowheap.agent.attach;

import com.sun.jna.NativeLibrary;
import io.shadowheap.agent.jni.Jni;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * HotSpot's attach listener, which answers on a socket in the JVM's /tmp. The JDK's client is missing from a JRE, and
 * Byte Buddy's knows no namespaces and sends SIGQUIT to whatever has the pid, which ends most programs.
 */
final class AttachListener {
    private static final int SIGQUIT = 3;
    private static final int ARGUMENTS = 3;
    private static final Duration WAKE_PATIENCE = Duration.ofSeconds(10);
    private static final Duration ANSWER_PATIENCE = Duration.ofSeconds(60);

    private final LinuxProcess process;
    private final Path socket;
    private final String jvmName;

    private AttachListener(LinuxProcess process) {
        this.process = process;
        this.socket = process.file("/tmp/.java_pid" + process.innerPid());
        this.jvmName = "JVM " + process.pid();
    }

    /** Starts the listener if it is not running yet. */
    static AttachListener of(LocalJvm jvm, TargetTmp tmp) throws IOException {
        AttachListener listener = new AttachListener(jvm.process());
        if (!listener.isListening()) {
            listener.requireThatItAnswersSigquit(jvm);
            listener.wake(tmp);
        }
        return listener;
    }

    /** Sends a command, and returns what follows the status. */
    String ask(String command, String... arguments) throws IOException {
        String request = "1\0" + command + "\0"
                + Stream.of(arguments).map(argument -> argument + "\0").collect(Collectors.joining())
                + "\0".repeat(ARGUMENTS - arguments.length);
        try (SocketChannel connection = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            connection.write(StandardCharsets.UTF_8.encode(request));
            String[] answer = readAll(connection).split("\n", 2);
            if (answer.length < 2) {
                throw new AttachException(jvmName + " closed the connection: it has ended, or it does not know this"
                        + " user; run this as its user, inside its container if it has one");
            }
            if (!answer[0].equals("0")) {
                throw new AttachException(
                        jvmName + " refused: " + answer[1].strip().replaceAll("\\s+", " "));
            }
            return answer[1];
        }
    }

    private String readAll(SocketChannel connection) throws IOException {
        connection.configureBlocking(false);
        Deadline deadline = new Deadline(ANSWER_PATIENCE);
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        while (connection.read(buffer.clear()) >= 0) {
            answer.write(buffer.array(), 0, buffer.position());
            deadline.pause(jvmName + " has not answered in %d s, and may yet do what was asked; see shadowheap ps");
        }
        return answer.toString(StandardCharsets.UTF_8);
    }

    /** A socket without the thread, or of another user, is left over from an earlier process of this pid. */
    private boolean isListening() throws IOException {
        return Files.exists(socket, LinkOption.NOFOLLOW_LINKS)
                && Files.getAttribute(socket, "unix:uid", LinkOption.NOFOLLOW_LINKS)
                        .equals(process.effectiveId("Uid"))
                && process.threadNames().contains("Attach Listener");
    }

    /** Otherwise the signal would end the JVM, or print a thread dump on its stdout. */
    private void requireThatItAnswersSigquit(LocalJvm jvm) {
        if (jvm.refusesAttach()) {
            throw new AttachException(jvmName + " runs with -XX:+DisableAttachMechanism; restart it without that flag,"
                    + " or with -javaagent:shadowheap.jar");
        }
        boolean catches =
                process.status("SigCgt").stream().anyMatch(mask -> new BigInteger(mask, 16).testBit(SIGQUIT - 1));
        if (!catches || !process.threadNames().contains("Signal Dispatch")) {
            throw new AttachException(jvmName + " cannot be asked to listen: it is still starting, or it runs with"
                    + " -Xrs and its socket /tmp/.java_pid" + process.innerPid() + " is gone until it restarts");
        }
    }

    private void wake(TargetTmp tmp) throws IOException {
        String trigger = "/tmp/.attach_pid" + process.innerPid();
        tmp.create(trigger).close();
        signal();
        // A JVM that gets to the signal late must still find the file, or it takes it for a request to dump threads.
        tmp.leaveBehind(trigger);
        Deadline deadline = new Deadline(WAKE_PATIENCE);
        while (!isListening()) {
            deadline.pause(jvmName + " has not started to listen in %d s; is it in a long pause, or has it ended?");
        }
        tmp.removeOnClose(trigger);
    }

    private void signal() {
        try {
            Jni.configure(null);
            if (NativeLibrary.getProcess().getFunction("kill").invokeInt(new Object[] {(int) process.pid(), SIGQUIT})
                    != 0) {
                throw new AttachException(jvmName + " may not be signalled; run this as its user");
            }
        } catch (LinkageError e) {
            throw new AttachException("native code could not be loaded (" + e
                    + "); name a writable directory that is not noexec with java -Djava.io.tmpdir=<directory>");
        }
    }
}
