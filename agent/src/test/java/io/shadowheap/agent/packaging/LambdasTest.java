package io.shadowheap.agent.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

class LambdasTest {
    /** Every kind of target and conversion. */
    public static final class Fixture implements Supplier<List<Object>> {
        private final String field = "field";

        @Override
        public List<Object> get() {
            long wide = 1L << 40;
            Function<String, StringBuilder> constructor = StringBuilder::new;
            Function<CharSequence, Integer> boxesResult = CharSequence::length;
            ToIntFunction<Character> widensCharacter = Math::abs;
            ToLongFunction<Integer> unboxesAndWidens = Long::reverse;
            ToDoubleFunction<String> widensResult = String::length;
            Supplier<String> bound = field::toString;
            Supplier<String> capturesThis = () -> field + wide;
            List<Object> results = new ArrayList<>();
            Consumer<Object> dropsResult = results::add;
            dropsResult.accept(constructor.apply("new").toString());
            results.addAll(List.of(
                    boxesResult.apply("four"),
                    widensCharacter.applyAsInt('a'),
                    unboxesAndWidens.applyAsLong(1),
                    widensResult.applyAsDouble("ab"),
                    bound.get(),
                    capturesThis.get(),
                    InInterface.adding(wide).applyAsLong(1),
                    new HashSet<>(List.of(stateless(), stateless())).size()));
            return results;
        }

        @SuppressWarnings("UnnecessaryLambda")
        private static Runnable stateless() {
            return () -> {};
        }
    }

    interface InInterface {
        static LongUnaryOperator adding(long step) {
            return value -> value + step;
        }
    }

    @Test
    void expandedLambdasDoWhatTheJvmsDo() throws Exception {
        Map<String, byte[]> classes = new HashMap<>();
        for (Class<?> type : List.of(Fixture.class, InInterface.class)) {
            try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
                classes.putAll(Lambdas.expand(in.readAllBytes()));
            }
        }
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] bytes = classes.get(name.replace('.', '/'));
                return defineClass(name, bytes, 0, bytes.length);
            }
        };

        Supplier<?> expanded = (Supplier<?>)
                loader.loadClass(Fixture.class.getName()).getConstructor().newInstance();

        assertThat(expanded.get()).isEqualTo(new Fixture().get());
        assertThat(classes).hasSize(2 + 10);
    }
}
