package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Sizes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads one run's steps, within the limits on their number and on what they unroll to. */
final class StepReader {
    private static final List<String> VERBS =
            List.of("allocate", "drop", "gc", "link", "unlink", "rename", "load", "repeat", "mix", "say");
    private static final List<String> HOLD_KEYS = List.of("name", "into", "lifetime", "escapes");
    private static final List<String> ALLOCATE_KEYS = Stream.concat(
                    Stream.of("size", "count", "thread"), HOLD_KEYS.stream())
            .toList();
    private static final List<String> FROM_TO = List.of("from", "to");
    private static final long USUAL_CLASS_BYTES = 4 * Sizes.KIB;
    private static final int ALIGNMENT_BYTES = 8;

    private final Set<String> threads = new HashSet<>();
    private final Set<Long> lifetimes = new HashSet<>();
    private int stepsRead;
    private int depth;

    List<Step> read(Value list) {
        // An alias can nest a list in itself.
        if (++depth > Limits.NESTING) {
            throw list.mistake(Limits.passed(Limits.NESTING, "levels of nesting"));
        }
        List<Step> steps = new ArrayList<>();
        double acts = 0;
        for (Value item : list.items("a step")) {
            for (Step step : steps(item)) {
                acts += step.acts();
                steps.add(step);
            }
            if (acts > Limits.ACTS) {
                throw item.mistake(Limits.passed(Limits.ACTS, "allocations and other steps"));
            }
        }
        depth--;
        return List.copyOf(steps);
    }

    private List<Step> steps(Value item) {
        Collection<Value> verbs = item.fields(VERBS).byKey().values();
        if (verbs.size() != 1) {
            throw item.mistake("a step does one thing; start each with '- '");
        }
        Value verb = verbs.iterator().next();
        return verb.key().equals("drop")
                ? verb.oneOrMore().stream()
                        .<Step>map(name -> new Step.Drop(counted(name), name.name()))
                        .toList()
                : List.of(step(counted(item), verb));
    }

    private Step step(int line, Value verb) {
        return switch (verb.key()) {
            case "allocate" -> allocate(line, verb);
            case "gc" ->
                new Step.Collect(
                        line,
                        CollectionKind.valueOf(
                                verb.oneOf("young", "full", "old").toUpperCase(Locale.ROOT)));
            case "link" -> new Step.Link(line, end(verb, "from"), end(verb, "to"));
            case "rename" -> new Step.Rename(line, end(verb, "from"), end(verb, "to"));
            case "unlink" -> new Step.Unlink(line, verb.name());
            case "load" -> load(line, verb.fields(List.of("loader", "classes", "size")));
            case "repeat" -> repeat(line, verb.fields(List.of("times", "steps")));
            case "mix" -> mix(line, verb.fields(List.of("total", "of")));
            default -> new Step.Say(line, verb.text());
        };
    }

    private static String end(Value pair, String key) {
        return pair.fields(FROM_TO).get(key).name();
    }

    private Step.Allocate allocate(int line, Value value) {
        Value.Fields fields = value.fields(ALLOCATE_KEYS);
        long sizeBytes = objectBytes(fields.get("size"));
        List<Value> holds = HOLD_KEYS.stream()
                .map(fields::find)
                .flatMap(Optional::stream)
                .filter(StepReader::isHold)
                .toList();
        if (holds.size() > 1) {
            throw value.mistake(
                    "give " + holds.get(0).key() + " or " + holds.get(1).key() + ", not both");
        }
        Step.Hold hold = holds.isEmpty() ? Step.Hold.NONE : hold(holds.get(0));
        long lifetimeBytes = hold == Step.Hold.LIFETIME ? holds.get(0).size() : 0;
        String thread = fields.find("thread").map(Value::name).orElse(Step.Allocate.MAIN_THREAD);
        if (threads.add(thread) && threads.size() > Limits.THREADS) {
            throw value.mistake(Limits.passed(Limits.THREADS, "threads"));
        }
        if (hold == Step.Hold.LIFETIME && lifetimes.add(lifetimeBytes) && lifetimes.size() > Limits.LIFETIMES) {
            throw value.mistake(Limits.passed(Limits.LIFETIMES, "different lifetimes"));
        }
        String name = switch (hold) {
            case NAME, INTO -> holds.get(0).name();
            case NONE -> "garbage";
            case LOCAL -> "locals";
            case LIFETIME -> "kept for " + Sizes.flag(lifetimeBytes);
            case FOREVER -> "kept forever";
        };
        long count = fields.find("count").map(Value::count).orElse(1L);
        return new Step.Allocate(line, name, sizeBytes, count, hold, lifetimeBytes, thread);
    }

    private static boolean isHold(Value field) {
        return !field.key().equals("escapes")
                || Set.of("false", "no").contains(field.oneOf("true", "false", "yes", "no"));
    }

    private static Step.Hold hold(Value field) {
        return switch (field.key()) {
            case "name" -> Step.Hold.NAME;
            case "into" -> Step.Hold.INTO;
            case "escapes" -> Step.Hold.LOCAL;
            default -> field.is("forever") ? Step.Hold.FOREVER : Step.Hold.LIFETIME;
        };
    }

    private static long objectBytes(Value size) {
        if (size.size() < Step.Allocate.HEADER_BYTES || size.size() > Limits.OBJECT_BYTES) {
            throw size.mistake("size: " + size.text() + " is no possible object; with its header, one takes from "
                    + Step.Allocate.HEADER_BYTES + " bytes to " + Sizes.flag(Limits.OBJECT_BYTES));
        }
        return Sizes.alignUp(size.size(), ALIGNMENT_BYTES);
    }

    private static Step load(int line, Value.Fields fields) {
        return new Step.Load(
                line,
                fields.get("loader").name(),
                fields.get("classes").count(),
                fields.find("size").map(StepReader::objectBytes).orElse(USUAL_CLASS_BYTES));
    }

    private Step repeat(int line, Value.Fields fields) {
        return new Step.Repeat(line, fields.get("times").count(), read(fields.get("steps")));
    }

    /** A mix is a round of allocations, repeated until they reach the total. */
    private Step mix(int line, Value.Fields fields) {
        List<Step.Allocate> round = fields.get("of").items("an entry of a mix").stream()
                .map(entry -> allocate(counted(entry), entry))
                .toList();
        double roundBytes = round.stream()
                .mapToDouble(each -> (double) each.sizeBytes() * each.count())
                .sum();
        if (roundBytes == 0) {
            throw fields.get("of").mistake("a mix needs something to allocate");
        }
        return new Step.Repeat(line, (long) Math.ceil(fields.get("total").size() / roundBytes), List.copyOf(round));
    }

    /** Counts a step, and returns its line. */
    private int counted(Value step) {
        if (++stepsRead > Limits.STEPS) {
            throw step.mistake(Limits.passed(Limits.STEPS, "written steps"));
        }
        return step.line();
    }
}
