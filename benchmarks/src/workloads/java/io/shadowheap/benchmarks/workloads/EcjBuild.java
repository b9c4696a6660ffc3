package io.shadowheap.benchmarks.workloads;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.batch.FileSystem;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;

/** Compiles generated modules in memory. Syntax trees last for a file, and bindings for a module. */
final class EcjBuild {
    private static final int MODULES = 15;
    private static final int CLASSES_PER_MODULE = 100;

    private final Inputs inputs = new Inputs(5);
    private long checksum;

    private EcjBuild() {}

    static long run(double scale) throws IOException {
        var build = new EcjBuild();
        String template = Inputs.resource("Service.template");
        for (int module = 0; module < MODULES * scale; module++) {
            build.compileModule(template);
        }
        return build.checksum;
    }

    private void compileModule(String template) {
        var units = new CompilationUnit[CLASSES_PER_MODULE];
        for (int i = 0; i < units.length; i++) {
            String source = template.formatted(i, inputs.below(units.length), inputs.word(), inputs.below(100));
            units[i] = new CompilationUnit(source.toCharArray(), "app/Service" + i + ".java", null);
        }
        var options = new CompilerOptions(Map.of(
                CompilerOptions.OPTION_Compliance, CompilerOptions.VERSION_17,
                CompilerOptions.OPTION_Source, CompilerOptions.VERSION_17,
                CompilerOptions.OPTION_TargetPlatform, CompilerOptions.VERSION_17));
        String jdk =
                Path.of(System.getProperty("java.home"), "lib", "jrt-fs.jar").toString();
        var libraries = new FileSystem(new String[] {jdk}, null, null);
        var policy = DefaultErrorHandlingPolicies.exitAfterAllProblems();
        new Compiler(libraries, policy, options, this::accept, new DefaultProblemFactory(Locale.ROOT)).compile(units);
        libraries.cleanup();
    }

    private void accept(CompilationResult result) {
        if (result.hasErrors()) {
            CategorizedProblem first = result.getErrors()[0];
            throw new IllegalStateException("the generated source does not compile: " + first);
        }
        for (ClassFile classFile : result.getClassFiles()) {
            checksum += Arrays.hashCode(classFile.getBytes());
        }
    }
}
