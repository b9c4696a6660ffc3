package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.BadFlagException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads a scenario's heading, and the settings of each run. */
final class ScenarioReader {
    private static final List<String> RUN_KEYS =
            List.of("label", "flags", "jdk", "age-rule", "generations", "cycle", "steps");
    private static final List<String> KEYS = Stream.concat(Stream.of("title", "about", "compare"), RUN_KEYS.stream())
            .toList();
    private static final int OLDEST_JDK = 6;
    private static final int NEWEST_JDK = 99;

    private final Value root;
    private final List<String> extraFlags;

    ScenarioReader(Value root, List<String> extraFlags) {
        this.root = root;
        this.extraFlags = extraFlags;
    }

    Scenario read() {
        Value.Fields fields = root.fields(KEYS);
        Run first = new Run(
                root.file(),
                text(fields, "label", ""),
                settings(fields, Settings.DEFAULT).withFlags(extraFlags),
                new StepReader().read(fields.get("steps")));
        List<Run> runs = new ArrayList<>(List.of(first));
        for (Value other :
                fields.find("compare").map(list -> list.items("a run")).orElse(List.of())) {
            if (runs.size() == Limits.RUNS) {
                throw other.mistake(Limits.passed(Limits.RUNS, "runs"));
            }
            runs.add(variation(other.fields(RUN_KEYS), first, runs.size() + 1));
        }
        return new Scenario(text(fields, "title", root.file()), text(fields, "about", ""), List.copyOf(runs));
    }

    private Run variation(Value.Fields fields, Run first, int number) {
        return new Run(
                root.file(),
                text(fields, "label", "run " + number),
                settings(fields, first.settings()),
                fields.find("steps").map(new StepReader()::read).orElse(first.steps()));
    }

    private static Settings settings(Value.Fields fields, Settings base) {
        Settings settings = new Settings(
                base.heap(),
                base.tuning(),
                fields.find("jdk").map(ScenarioReader::jdk).orElse(base.jdk()),
                fields.find("age-rule")
                        .map(rule -> rule.oneOf("summed", "single").equals("summed")
                                ? Settings.AgeRule.SUMMED
                                : Settings.AgeRule.SINGLE)
                        .orElse(base.ageRule()),
                fields.find("generations")
                        .map(count -> count.oneOf("1", "2").equals("2"))
                        .orElse(base.generational()),
                fields.find("cycle").map(Value::size).orElse(base.cycleBytes()),
                base.caveats());
        return fields.find("flags").map(flags -> withFlags(settings, flags)).orElse(settings);
    }

    private static Settings withFlags(Settings settings, Value flags) {
        try {
            return settings.withFlags(
                    flags.oneOrMore().stream().map(Value::text).toList());
        } catch (BadFlagException e) {
            throw flags.mistake(String.valueOf(e.getMessage()));
        }
    }

    private static int jdk(Value release) {
        if (release.count() < OLDEST_JDK || release.count() > NEWEST_JDK) {
            throw release.mistake("jdk needs a release from " + OLDEST_JDK + " on, such as 17");
        }
        return (int) release.count();
    }

    private static String text(Value.Fields fields, String key, String otherwise) {
        return fields.find(key).map(Value::text).orElse(otherwise);
    }
}
