package io.shadowheap.simulator.story;

import io.shadowheap.simulator.rules.TenureReason;
import org.jspecify.annotations.Nullable;

/** What can happen to an object. */
public enum Fate {
    ON_STACK("stayed on the stack: no object was made"),
    BORN("born in Eden"),
    BORN_IN_SURVIVOR("born in the survivor space: Eden has no room"),
    BORN_IN_ONE_SPACE("born"),
    BORN_LARGE("born in old, being large"),
    BORN_HUMONGOUS("born in old, humongous: over half a region"),
    BORN_OLD("born in old: Eden has no room"),
    DIED("died young"),
    COPIED("copied to the survivor space, now age #"),
    PROMOTED_BY_AGE("promoted at age #: the maximum"),
    PROMOTED_BY_DYNAMIC_AGE("promoted at age #: the threshold was lowered"),
    OVERFLOWED("promoted at age #: no room in the survivor space"),
    STUCK("could not be moved: no room anywhere"),
    TENURED("moved to old, whatever its age"),
    STAYED_YOUNG("stayed young: old is full"),
    COMPACTED("alive: marked and compacted"),
    MARKED("alive: marked, not moved"),
    EVACUATED("alive: copied to another old region"),
    FREED("dead: freed"),
    FOUND_DEAD("dead, but its region still holds live objects"),
    FLOATING("died after marking began: left for the next cycle"),
    LEFT("dead, but left in place to save moving the rest");

    private final String words;

    Fate(String words) {
        this.words = words;
    }

    public String describe(int age) {
        return words.replace("#", String.valueOf(age));
    }

    /** For objects of several ages. */
    public String describe() {
        return words.replaceAll("(, now| at) age #", "");
    }

    public boolean mentionsAge() {
        return this == COPIED || this == PROMOTED_BY_AGE || this == PROMOTED_BY_DYNAMIC_AGE || this == OVERFLOWED;
    }

    /** Why a collection took the object into old; null if it did not. */
    public @Nullable TenureReason tenureReason() {
        return switch (this) {
            case PROMOTED_BY_AGE -> TenureReason.AGE;
            case PROMOTED_BY_DYNAMIC_AGE -> TenureReason.DYNAMIC_AGE;
            case OVERFLOWED -> TenureReason.OVERFLOW;
            case TENURED -> TenureReason.FULL_GC;
            default -> null;
        };
    }

    public boolean isReclaimed() {
        return this == DIED || this == FREED;
    }

    /** Whether a collection had to look at the object. The dead cost nothing. */
    public boolean isTraced() {
        return !isReclaimed() && this != FOUND_DEAD && this != LEFT;
    }
}
