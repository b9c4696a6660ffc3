package io.shadowheap.agent.testing;

import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Each capture on each JDK that the agent runs on. A host must be unharmed in all of them. */
public enum Setup {
    SITES_17("sites", 17),
    SITES_21("sites", 21),
    SITES_25("sites", 25),
    JVM_17("jvm", 17),
    JVM_21("jvm", 21),
    JVM_25("jvm", 25);

    public final String capture;
    public final int jdk;

    Setup(String capture, int jdk) {
        this.capture = capture;
        this.jdk = jdk;
    }

    /** This JDK, with no agent. */
    public Fork java() {
        return Fork.onJdk(jdk);
    }

    /** These agent options, and this capture. */
    public String options(String others) {
        return "capture=" + capture + "," + others;
    }

    /** This JDK, watched with this capture and these further options. */
    public Fork fork(String options) {
        return java().agent(options(options));
    }

    /** A test's arguments: every setup with every one of the values. */
    public static Stream<Arguments> eachWith(Object... values) {
        return Stream.of(values()).flatMap(setup -> Stream.of(values).map(value -> Arguments.of(setup, value)));
    }

    /** A test's arguments: every setup from this JDK on, with a line of JVM flags. */
    public static Stream<Arguments> since(int jdk, String flags) {
        return between(jdk, Integer.MAX_VALUE, flags);
    }

    public static Stream<Arguments> between(int firstJdk, int lastJdk, String flags) {
        return Stream.of(values())
                .filter(setup -> setup.jdk >= firstJdk && setup.jdk <= lastJdk)
                .map(setup -> Arguments.of(setup, flags));
    }
}
