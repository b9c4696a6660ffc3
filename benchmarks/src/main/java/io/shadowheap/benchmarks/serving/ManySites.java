package io.shadowheap.benchmarks.serving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Writes and compiles a program that keeps allocating at a given number of sites. */
final class ManySites {
    static final String MAIN_CLASS = "Many";
    static final String READY = "every site has run";
    private static final int SITES_PER_METHOD = 250;

    private ManySites() {}

    static void compile(int sites, Path directory) throws IOException {
        StringBuilder methods = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int method = 0; method < sites / SITES_PER_METHOD; method++) {
            methods.append("static void at" + method + "() {\n")
                    .append("keep(new byte[4000]);\n".repeat(SITES_PER_METHOD))
                    .append("}\n");
            calls.append("at" + method + "(); Thread.sleep(round < 100 ? 0 : 20);\n");
        }
        String source = """
                public class %s {
                    static final Object[] kept = new Object[5000];
                    static int next;
                    static void keep(Object object) { kept[next = (next + 1) %% kept.length] = object; }
                    %s
                    public static void main(String[] args) throws Exception {
                        for (int round = 0; ; round++) {
                            %s
                            if (round == 99) System.out.println("%s");
                        }
                    }
                }
                """.formatted(MAIN_CLASS, methods, calls, READY);
        Path file = Files.writeString(Files.createDirectories(directory).resolve(MAIN_CLASS + ".java"), source);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, file.toString()) != 0) {
            throw new IOException(file + " does not compile");
        }
    }
}
