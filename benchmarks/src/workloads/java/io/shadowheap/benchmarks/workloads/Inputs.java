package io.shadowheap.benchmarks.workloads;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Random;

/** Seeded input: the same on every run and every JDK, which {@link Random} specifies. */
public final class Inputs {
    private static final int VOCABULARY_SIZE = 20_000;

    private final Random random;
    private final String[] vocabulary = new String[VOCABULARY_SIZE];

    public Inputs(long seed) {
        var spelling = new Random(0);
        for (int i = 0; i < vocabulary.length; i++) {
            var letters = new char[3 + spelling.nextInt(8)];
            for (int j = 0; j < letters.length; j++) {
                letters[j] = (char) ('a' + spelling.nextInt(26));
            }
            vocabulary[i] = new String(letters);
        }
        random = new Random(seed);
    }

    static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Inputs.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    /** Low values are the most common, as popular words and keys are. */
    public int skewedBelow(int bound) {
        double uniform = random.nextDouble();
        return (int) (bound * uniform * uniform * uniform * uniform);
    }

    public String word() {
        return wordAmong(VOCABULARY_SIZE);
    }

    public String wordAmong(int commonest) {
        return vocabulary[skewedBelow(commonest)];
    }

    public String words(int count) {
        var text = new StringBuilder(word());
        for (int i = 1; i < count; i++) {
            text.append(' ').append(word());
        }
        return text.toString();
    }
}
