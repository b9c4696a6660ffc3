package io.shadowheap.agent.attach;

import io.shadowheap.agent.options.ApplicationName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a JVM was started, for one that shares no performance counters. */
final class JavaCommand {
    private static final Pattern TAKES_A_VALUE = Pattern.compile("-cp|-classpath|-p|--(class-path|module-path"
            + "|upgrade-module-path|add-\\w+|limit-modules|patch-module|enable-native-access|source)");
    private static final Pattern FILE_OF_OPTIONS =
            Pattern.compile("(?:^|\\s)(?:@|-XX:VMOptionsFile=|-XX:Flags=)(\\S+)");
    private static final Pattern WHOLE_FILE_ARGUMENT = Pattern.compile("(?:@|-XX:VMOptionsFile=|-XX:Flags=)(.+)");

    private JavaCommand() {}

    /** The main class or jar, or else the program's name; never one of the application's arguments. */
    static String application(List<String> command) {
        String program = command.get(0);
        for (int i = 1; i < command.size() && (program.endsWith("/java") || program.equals("java")); i++) {
            String word = command.get(i);
            if (word.startsWith("@")) {
                // The main class may be in that file, and what follows would then be the application's.
                break;
            } else if (TAKES_A_VALUE.matcher(word).matches()) {
                i++;
            } else if (word.startsWith("--module=") || !word.startsWith("-")) {
                return ApplicationName.of(word, word);
            }
        }
        return ApplicationName.of(program, "");
    }

    /** Whether the arguments, the environment or a file that they name turns this flag on. */
    static boolean enables(LinuxProcess jvm, String flag) {
        List<String> texts = new ArrayList<>(jvm.strings("cmdline"));
        jvm.strings("environ").stream()
                .filter(variable -> variable.matches("(?s)(JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS=.*"))
                .forEach(variable -> texts.add(variable.substring(variable.indexOf('=') + 1)));
        Set<String> files = new HashSet<>();
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i);
            Stream.concat(
                            FILE_OF_OPTIONS.matcher(text).results(),
                            WHOLE_FILE_ARGUMENT.matcher(text).results())
                    .map(found -> found.group(1))
                    .filter(files::add)
                    .forEach(file -> texts.add(jvm.textOfFile(file)));
        }
        return texts.stream().anyMatch(text -> text.contains("+" + flag));
    }
}
