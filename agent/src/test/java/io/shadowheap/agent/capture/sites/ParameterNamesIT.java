package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Javac;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterNamesIT {
    private static final String SOURCE = """
            public record Order(String customer, int[] lines) {
                public Object copy(final int length) { return new int[length]; }
                public static class Plain { public void take(long amount) {} }
            }
            """;

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void namesSurviveHookingAndRestoring(int jdk, @TempDir Path directory) throws IOException {
        Javac.compile(
                directory,
                "-parameters",
                Files.writeString(directory.resolve("Order.java"), SOURCE).toString());

        Map<String, String> reports = Reports.of(jdk, Host.class, "-Dclasses=" + directory);

        assertThat(reports)
                .hasSize(4)
                .allSatisfy((when, names) -> assertThat(names)
                        .as(when)
                        .isEqualTo("[java.lang.String customer, int[] lines][final int length][long amount]"));
    }

    public static final class Host {
        public static void main(String[] args) throws Exception {
            URL classes = Path.of(System.getProperty("classes")).toUri().toURL();
            ClassLoader loader = new URLClassLoader(new URL[] {classes});
            List<Class<?>> loaded = List.of(loader.loadClass("Order"), loader.loadClass("Order$Plain"));
            for (int round = 1; round <= 2; round++) {
                SitesCapture capture = new Census().start(1 << 20);
                Bench.report("hooked " + round, names(loaded.get(0), loaded.get(1)));
                capture.close();
                Bench.report("restored " + round, names(loaded.get(0), loaded.get(1)));
            }
        }

        private static String names(Class<?> order, Class<?> plain) throws NoSuchMethodException {
            return Stream.<Executable>of(
                            order.getConstructors()[0],
                            order.getMethod("copy", int.class),
                            plain.getMethod("take", long.class))
                    .map(executable -> Arrays.toString(executable.getParameters()))
                    .collect(Collectors.joining());
        }
    }
}
