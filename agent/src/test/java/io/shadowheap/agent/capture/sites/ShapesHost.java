package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.capture.Capture;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/** Runs each {@link Shape}, loaded before the capture starts and after, and plain code in unusual loaders. */
public final class ShapesHost {
    private static final Census CENSUS = new Census();
    private static SitesCapture capture;

    private ShapesHost() {}

    public static void main(String[] args) throws Exception {
        Map<Shape, Runnable> early = new EnumMap<>(Shape.class);
        for (Shape shape : Shape.values()) {
            early.put(shape, load(shape.classFile()));
        }
        capture = CENSUS.start(Capture.EVERY_OBJECT);
        for (Shape shape : Shape.values()) {
            Bench.report("early " + shape, tokens(early.get(shape)));
            byte[] classFile = shape.classFile();
            Bench.report("late " + shape, skipsOf(() -> tokens(load(classFile))));
        }
        Bench.report("future", skipsOf(ShapesHost::loadFromTheFuture));
        Bench.report("only java.*", skipsOf(() -> arrays(isolated(name -> name.startsWith("java.")))));
        Bench.report("sandbox", skipsOf(() -> arrays(isolated(name -> name.matches("java.lang.(Object|Runnable)")))));
        Bench.report(
                "hidden",
                arrays(MethodHandles.lookup()
                        .defineHiddenClass(makerFile(), true)
                        .lookupClass()));
        Bench.report("named module", arrays(Class.forName("boot.Maker")));
        Bench.report("layer", arrays(inLayer(Path.of(System.getProperty("layer")))));
        capture.close();

        // The sampler of a closed capture hears nothing, so a hook that is left shows only to a new listener.
        List<Object> heard = new ArrayList<>(1000);
        InstalledHook hook = new InstalledHook(Bench.instrumentation());
        Runnable restored = early.get(Shape.THIS_AND_SUPER);
        Arrays.fill(hook.stripeTable(), 0);
        hook.connect((object, threadId) -> heard.add(object), (loader, classFile) -> classFile);
        restored.run();
        var unused = new ArrayList<>(List.of(new Error().toString())).toArray();
        hook.disconnect();
        Bench.report("after close", heard);

        capture = CENSUS.start(Capture.EVERY_OBJECT);
        Bench.report("started again", tokens(restored));
    }

    private static String tokens(Runnable shape) throws Exception {
        Token.made = 0;
        long counted = CENSUS.count(Token.class, Executors.callable(shape));
        return "made " + Token.made + ", counted " + counted;
    }

    private static String arrays(Class<?> maker) throws Exception {
        Runnable job = (Runnable) maker.getConstructor().newInstance();
        return "counted " + CENSUS.count(short[].class, Executors.callable(job));
    }

    private static String skipsOf(Callable<String> job) throws Exception {
        Map<String, Long> before = capture.skipped();
        String result = job.call();
        Map<String, Long> added = new TreeMap<>(capture.skipped());
        before.forEach((reason, count) -> added.merge(reason, -count, Long::sum));
        added.values().removeIf(count -> count == 0);
        return result + ", skipped " + added;
    }

    private static String loadFromTheFuture() throws Exception {
        byte[] classFile = Shape.THIS_AND_SUPER.classFile();
        classFile[7] = 120;
        try {
            return load(classFile).toString();
        } catch (UnsupportedClassVersionError asWithoutTheAgent) {
            return "refused by the JVM";
        }
    }

    private static Runnable load(byte[] classFile) throws Exception {
        return (Runnable)
                new Loader(name -> true).define(classFile).getConstructor().newInstance();
    }

    private static Class<?> isolated(Predicate<String> delegated) throws IOException {
        return new Loader(delegated).define(makerFile());
    }

    private static byte[] makerFile() throws IOException {
        try (InputStream in = ShapesHost.class.getResourceAsStream("Maker.class")) {
            return in.readAllBytes();
        }
    }

    private static Class<?> inLayer(Path module) throws ClassNotFoundException {
        ModuleLayer boot = ModuleLayer.boot();
        Configuration configuration =
                boot.configuration().resolve(ModuleFinder.of(module), ModuleFinder.of(), Set.of("layer"));
        return boot.defineModulesWithOneLoader(configuration, null)
                .findLoader("layer")
                .loadClass("layer.Maker");
    }

    private static final class Loader extends ClassLoader {
        private final Predicate<String> delegated;

        Loader(Predicate<String> delegated) {
            this.delegated = delegated;
        }

        Class<?> define(byte[] classFile) {
            return defineClass(null, classFile, 0, classFile.length);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!delegated.test(name)) {
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }
    }
}
