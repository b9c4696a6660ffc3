package io.shadowheap.simulator.trace;

/**
 * A line of code on a call stack.
 *
 * @param line not positive where the class has no line numbers
 * @param inJdk whether the code is the JDK's own
 */
public record Frame(String className, String method, int line, boolean inJdk) {

    /** As in {@code com.shop.Cart.add:42}. */
    public String label() {
        return className + "." + method + (line > 0 ? ":" + line : "");
    }
}
