package io.shadowheap.agent.cli;

import io.shadowheap.agent.simulate.HtmlStory;
import io.shadowheap.agent.simulate.JsonStory;
import io.shadowheap.agent.simulate.TextStory;
import io.shadowheap.agent.simulate.TextVerdict;
import io.shadowheap.agent.support.FileProblems;
import io.shadowheap.agent.verify.Jdk;
import io.shadowheap.agent.verify.Verdict;
import io.shadowheap.agent.verify.Verifier;
import io.shadowheap.simulator.rules.BadFlagException;
import io.shadowheap.simulator.rules.Misspellings;
import io.shadowheap.simulator.scenario.BadScenarioException;
import io.shadowheap.simulator.scenario.Bundled;
import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.story.Story;
import io.shadowheap.simulator.textbook.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "simulate",
        description = "Step through a scripted heap, and check it against a real JVM. Alone, lists the scenarios.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = {
            "  shadowheap simulate ageing",
            "  shadowheap simulate ageing --format html -- -XX:MaxTenuringThreshold=6 > ageing.html",
            "  shadowheap simulate ageing --source > mine.yaml",
            "  shadowheap simulate mine.yaml --verify --java /usr/lib/jvm/jdk-25"
        })
final class SimulateCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        HTML
    }

    /** What {@code --verify --format json} prints. */
    record Verification(boolean matches, List<Verdict> runs) {}

    @Parameters(index = "0", arity = "0..1", paramLabel = "SCENARIO", description = "a YAML file, or a bundled name")
    private @Nullable String name;

    @Parameters(index = "1..*", paramLabel = "JVM_FLAGS", description = "flags to apply on top of the scenario's")
    private List<String> flags = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or html")
    private Format format = Format.TEXT;

    @Option(names = "--verify", description = "make the same allocations in a real JVM, and show both")
    private boolean verify;

    @Option(names = "--java", paramLabel = "JDK", description = "the home or java of the JDK for --verify")
    private @Nullable Path java;

    @Option(names = "--source", description = "print a bundled scenario's YAML")
    private boolean source;

    @Override
    public Integer call() throws InterruptedException {
        checkOptions();
        try {
            if (name == null) {
                Output.text(TextStory.catalogue());
            } else if (source) {
                Output.document(Bundled.source(bundled(name)));
            } else if (verify) {
                verify(read(name));
            } else {
                tell(read(name));
            }
            return 0;
        } catch (BadScenarioException | BadFlagException e) {
            throw Failure.badInput(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            throw Failure.badInput(name + " needs more memory than this JVM has; run java with a larger -Xmx");
        }
    }

    private void checkOptions() {
        if (name == null && (verify || source || format != Format.TEXT)) {
            throw Failure.badInput("name a scenario; shadowheap simulate alone lists the bundled ones");
        }
        if (java != null && !verify) {
            throw Failure.badInput("--java chooses the JDK for --verify; add --verify");
        }
        if (verify && format == Format.HTML) {
            throw Failure.badInput("--verify prints text or json, not html");
        }
    }

    private Scenario read(String scenario) {
        String[] extra = flags.toArray(String[]::new);
        try {
            Path file = Path.of(scenario);
            return Files.exists(file) && !Files.isDirectory(file)
                    ? Scenario.read(file, extra)
                    : Bundled.scenario(bundled(scenario), extra);
        } catch (IOException | InvalidPathException e) {
            throw Failure.badInput("cannot read " + scenario + ": " + FileProblems.cause(e));
        }
    }

    /** Takes a name, or its number in the list. */
    private static String bundled(String scenario) {
        return Bundled.NAMES.stream()
                .filter(each ->
                        each.equals(scenario) || scenario.equals(String.valueOf(Bundled.NAMES.indexOf(each) + 1)))
                .findFirst()
                .orElseThrow(() -> Failure.badInput(scenario + " is neither a file nor a bundled scenario; "
                        + Misspellings.nearest(scenario, Bundled.NAMES)
                                .map(meant -> "did you mean " + meant + "?")
                                .orElse("shadowheap simulate alone lists those")));
    }

    private void tell(Scenario scenario) {
        List<Story> stories = scenario.runs().stream().map(Simulation::of).toList();
        switch (format) {
            case TEXT -> Output.text(TextStory.of(scenario, stories));
            case JSON -> Output.json(JsonStory.of(stories));
            case HTML -> Output.document(HtmlStory.of(scenario, stories));
        }
    }

    private void verify(Scenario scenario) throws InterruptedException {
        Jdk jdk = jdk();
        List<Verdict> verdicts = new ArrayList<>();
        for (Run run : scenario.runs()) {
            try {
                verdicts.add(Verifier.verify(run, jdk));
            } catch (IOException e) {
                throw Failure.unreachable(jdk.java() + " could not play the scenario: " + e.getMessage());
            }
        }
        if (verdicts.stream().allMatch(verdict -> verdict.result() == Verdict.Result.UNCHECKED)) {
            throw Failure.badInput(name + " cannot be checked. "
                    + String.join(" ", verdicts.get(0).notes()));
        }
        boolean matches = verdicts.stream().noneMatch(verdict -> verdict.result() == Verdict.Result.DIFFERS);
        if (format == Format.JSON) {
            Output.json(new Verification(matches, verdicts));
        } else {
            Output.text(TextVerdict.of(scenario, verdicts));
        }
        if (!matches) {
            throw Failure.checkFailed("the model and JDK " + jdk.release() + " differ");
        }
    }

    private Jdk jdk() throws InterruptedException {
        try {
            return java == null ? Jdk.running() : Jdk.at(java);
        } catch (IOException e) {
            throw Failure.badInput("--java " + java + " is not a JDK's home or its java: " + e.getMessage());
        }
    }
}
