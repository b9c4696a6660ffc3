package io.shadowheap.agent.capture.sites;

/** What the generated classes allocate. It counts its constructions, for comparison with the capture's count. */
public class Token {
    static int made;

    public Token() {
        made++;
    }

    public Token(Object part) {
        this();
    }

    public Token(long part) {
        this();
    }

    /** Allocates in the arguments of {@code this} and of {@code super}. */
    public static final class Chained extends Token {
        public Chained() {
            this(new Token());
        }

        private Chained(Token unused) {
            super(new Token());
        }
    }
}
