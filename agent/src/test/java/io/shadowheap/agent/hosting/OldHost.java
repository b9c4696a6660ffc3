package io.shadowheap.agent.hosting;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A {@link PlainHost} for Java 8. */
public final class OldHost {
    private OldHost() {}

    public static Child start(Fork fork, Path classes) throws IOException {
        Path source = Files.writeString(classes.resolve("Old.java"), """
                class Old {
                    public static void main(String[] args) throws Exception {
                        System.out.println("ready");
                        System.in.read();
                        System.exit(7);
                    }
                }""");
        Javac.compile(8, classes, source.toString());
        return fork.classPath(classes).start("Old").awaitOutput(PlainHost.OUTPUT);
    }
}
