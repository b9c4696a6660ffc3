package io.shadowheap.agent.sampling;

/** Holds a thread's frames. It is copied and never constructed, since Flight Recorder counts that as an exception. */
final class CallStack extends Throwable implements Cloneable {
    @SuppressWarnings("StaticAssignmentOfThrowable") // It is never thrown.
    private static final CallStack BLANK = new CallStack();

    private CallStack() {}

    /** The calling thread's. */
    static Throwable take() {
        try {
            return ((CallStack) BLANK.clone()).fillInStackTrace();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
