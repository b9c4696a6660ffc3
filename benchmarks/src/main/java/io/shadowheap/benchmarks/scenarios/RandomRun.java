package io.shadowheap.benchmarks.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** One random program on one random heap, as a run in the scenario language. The seed alone decides it. */
final class RandomRun {
    private static final int KIB = 1024;

    private final SplittableRandom random;
    private final List<String> steps = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final int heapKib;
    private final int youngKib;
    private int namesMade;

    private RandomRun(long seed) {
        random = new SplittableRandom(seed);
        heapKib = 2 * random.nextInt(10, 33) * KIB;
        youngKib = random.nextInt(6, heapKib / KIB / 2 + 1) * KIB;
    }

    /** A flow mapping on one line. It sets every flag that it varies, so it inherits none from another run. */
    static String of(long seed, String collectorFlag) {
        RandomRun run = new RandomRun(seed);
        String flags = collectorFlag + " " + run.flags();
        for (int left = run.random.nextInt(15, 45); left > 0; left--) {
            run.addStep();
        }
        return "label: seed " + seed + ", flags: '" + flags + "', steps: [" + String.join(", ", run.steps) + "]";
    }

    private String flags() {
        return String.join(
                " ",
                "-Xms" + heapKib + "k -Xmx" + heapKib + "k -Xmn" + youngKib + "k",
                "-XX:SurvivorRatio=" + oneOf(2, 4, 6, 8, 8),
                "-XX:MaxTenuringThreshold=" + oneOf(0, 1, 2, 3, 6, 15, 15),
                "-XX:TargetSurvivorRatio=" + oneOf(50, 50, 30, 90),
                "-XX:PretenureSizeThreshold=" + oneOf(0, 0, 0, 512, 1024) + "k",
                random.nextInt(4) == 0 ? "-XX:-UseTLAB" : "-XX:+UseTLAB");
    }

    private void addStep() {
        int choice = random.nextInt(100);
        if (choice < 30) {
            allocateNamed();
        } else if (choice < 55) {
            int bytes = size(128, 512 * KIB);
            steps.add("allocate: {size: " + bytes + ", count: " + (1 + youngShare(0.1, 1.5) / bytes) + thread() + "}");
        } else if (choice < 75 && !names.isEmpty()) {
            steps.add("drop: " + names.remove(random.nextInt(names.size())));
        } else if (choice < 80 && names.size() > 1) {
            link();
        } else if (choice < 88) {
            steps.add("mix: {total: " + youngShare(0.5, 2) + ", of: [{size: " + size(256, 4 * KIB) + ", count: "
                    + random.nextInt(5, 40) + "}, {size: " + size(256, 8 * KIB) + ", lifetime: " + youngShare(0.05, 2)
                    + thread() + "}]}");
        } else {
            steps.add(choice < 96 ? "gc: young" : "gc: full");
        }
    }

    private void allocateNamed() {
        int bytes = random.nextInt(25) == 0 ? youngShare(0.4, 1.1) : size(KIB, 2048 * KIB);
        String name = "n" + namesMade++;
        names.add(name);
        steps.add("allocate: {name: " + name + ", size: " + bytes + ", count: " + (1 + youngShare(0, 0.25) / bytes)
                + thread() + "}");
    }

    /** A new holder, large enough for any group, becomes all that refers to an older one. */
    private void link() {
        String target = names.remove(random.nextInt(names.size()));
        String holder = "n" + namesMade++;
        names.add(holder);
        steps.add("allocate: {name: " + holder + ", size: 40k}");
        steps.add("link: {from: " + holder + ", to: " + target + "}");
        steps.add("drop: " + target);
    }

    private String thread() {
        return random.nextInt(5) == 0 ? ", thread: worker" : "";
    }

    /** Every doubling between the two is equally likely. */
    private int size(int leastBytes, int mostBytes) {
        return (int) (leastBytes * StrictMath.pow((double) mostBytes / leastBytes, random.nextDouble()));
    }

    private int youngShare(double least, double most) {
        return (int) (random.nextDouble(least, most) * youngKib * KIB);
    }

    private int oneOf(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
