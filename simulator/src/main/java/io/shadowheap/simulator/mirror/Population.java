package io.shadowheap.simulator.mirror;

import io.shadowheap.simulator.heap.Tenured;
import io.shadowheap.simulator.heap.Totals;
import io.shadowheap.simulator.heap.YoungGeneration;
import io.shadowheap.simulator.sites.Survivor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where the followed objects are, and what their deaths do to the books. */
final class Population {
    private final YoungGeneration young;
    private final OldSpace old;
    private final Totals totals;
    private final List<SampledCohort> cohorts = new ArrayList<>();
    private final Map<Survivor, SampledCohort> cohortOf = new HashMap<>();

    private double diedYoungBytes;

    /** Where a dead object must have been, for the collection to have found it. */
    enum Found {
        IN_YOUNG,
        IN_OLD,
        ANYWHERE
    }

    Population(YoungGeneration young, OldSpace old, Totals totals) {
        this.young = young;
        this.old = old;
        this.totals = totals;
    }

    void addCohort(List<Survivor> members, int age) {
        SampledCohort cohort = new SampledCohort(members, age);
        members.forEach(member -> cohortOf.put(member, cohort));
        cohorts.add(cohort);
        young.add(cohort.cohort());
    }

    /** The share of this survivor that the model holds in a young space. */
    double youngShare(Survivor survivor) {
        SampledCohort cohort = cohortOf.get(survivor);
        return cohort == null ? 0 : cohort.youngShare();
    }

    /** Takes part or all of a survivor's weight as dead. */
    void kill(Survivor survivor, double bytes, Found found) {
        SampledCohort cohort = cohortOf.get(survivor);
        double youngBytes = cohort == null || found == Found.IN_OLD
                ? 0
                : found == Found.IN_YOUNG ? bytes : bytes * cohort.youngShare();
        if (cohort != null) {
            Tenured missed = new Tenured();
            Tenured disproved = cohort.remove(survivor, youngBytes, bytes - youngBytes, missed);
            totals.takeBack(disproved.promoted());
            totals.addTenured(missed);
            old.add(missed.total() - disproved.total());
        }
        diedYoungBytes += youngBytes;
        old.markDead(bytes - youngBytes);
        reweigh(survivor, Math.max(0, survivor.weightBytes() - bytes));
    }

    void merge(Survivor kept, Survivor dropped) {
        SampledCohort cohort = cohortOf.get(dropped);
        if (!Objects.equals(cohort, cohortOf.get(kept))) {
            // The agent merges only within a cohort while that may be young; anything else is a lost sample.
            kill(dropped, dropped.weightBytes(), Found.ANYWHERE);
            return;
        }
        if (cohort != null) {
            cohort.transferCharges(dropped, kept);
        }
        kept.reweigh(kept.weightBytes() + dropped.weightBytes());
        reweigh(dropped, 0);
    }

    /** Takes a collection that emptied Eden, by copying or else by compacting. */
    void age(boolean copied) {
        cohorts.forEach(cohort -> cohort.age(copied));
    }

    /** Books what a collection moved to old. */
    void settle(Tenured moved) {

        old.add(moved.total());
        totals.addTenured(moved);
        cohorts.removeIf(cohort -> {
            cohort.settle();
            boolean isAllOld = !young.holds(cohort.cohort());
            if (isAllOld) {
                cohort.members().forEach(cohortOf::remove);
            }
            return isAllOld;
        });
    }

    /** All bytes that have died in a survivor space. */
    double diedYoungBytes() {
        return diedYoungBytes;
    }

    private void reweigh(Survivor survivor, double weightBytes) {
        survivor.reweigh(weightBytes);
        if (weightBytes == 0) {
            cohortOf.remove(survivor);
        }
    }
}
