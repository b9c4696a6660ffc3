package io.shadowheap.simulator.mirror;

import io.shadowheap.simulator.heap.Cohort;
import io.shadowheap.simulator.heap.Tenured;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.sites.Tally;
import java.util.ArrayList;
import java.util.List;

/** A cohort and its samples. Each sample's origin is charged with the cohort's share of every move. */
final class SampledCohort {
    private final Cohort cohort;
    private final List<Survivor> members;
    /** What each byte of a member has been charged so far. */
    private Tenured chargedShare = new Tenured();

    SampledCohort(List<Survivor> members, int age) {
        this.members = new ArrayList<>(members);
        this.cohort =
                new Cohort(members.stream().mapToDouble(Survivor::weightBytes).sum(), age);
    }

    Cohort cohort() {
        return cohort;
    }

    List<Survivor> members() {
        return members;
    }

    /**
     * Removes bytes of a member, given how many of them are known to have been young and the rest old.
     * Where the cohort's shares say otherwise, the model was wrong and is corrected.
     *
     * @param promoted gains promotions that the model missed
     * @return moves to old that the model counted and that never happened
     */
    Tenured remove(Survivor member, double youngBytes, double oldBytes, Tenured promoted) {
        Tenured charges = member.origin().tally().tenured();
        charges.add(chargedShare, -(youngBytes + oldBytes));
        cohort.tenure(Math.max(0, oldBytes - cohort.oldBytes()), TenureReason.OVERFLOW, promoted);
        charges.add(cohort.removeOld(oldBytes), 1);
        return cohort.removeOld(youngBytes - cohort.removeYoung(youngBytes));
    }

    /** Moves what a member was charged to the one that now stands for it. */
    void transferCharges(Survivor from, Survivor to) {
        from.origin().tally().tenured().add(chargedShare, -from.weightBytes());
        to.origin().tally().tenured().add(chargedShare, from.weightBytes());
    }

    /** The share of each member that is young. */
    double youngShare() {
        return cohort.youngBytes() > 0 ? cohort.youngBytes() / cohort.liveBytes() : 0;
    }

    /** Tells the members of a collection that emptied Eden, by copying or else by compacting. */
    void age(boolean copied) {
        double copiedShare = copied ? youngShare() : 0;
        members.forEach(member -> member.copied(copiedShare));
    }

    /** Brings the members' origins up to date after a collection. */
    void settle() {
        members.removeIf(member -> member.weightBytes() == 0);
        Tenured share = new Tenured();
        for (TenureReason reason : Tenured.REASONS) {
            share.add(reason, cohort.oldBytes(reason) / Math.max(1, cohort.liveBytes()));
        }
        for (Survivor member : members) {
            Tally tally = member.origin().tally();
            tally.tenured().add(share, member.weightBytes());
            tally.tenured().add(chargedShare, -member.weightBytes());
        }
        chargedShare = share;
    }
}
