package io.shadowheap.agent.cli;

import io.shadowheap.agent.attach.LocalJvm;
import io.shadowheap.agent.report.Table;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "ps",
        description = "List this machine's JVMs, and which are watched. None of them notices.",
        footer = {"  shadowheap ps", "  shadowheap ps --format json | jq '.[] | select(.watched).url'"})
final class PsCommand implements Runnable {

    /** With {@code ownNetwork} the URL holds only inside the JVM's container. */
    record Row(
            long pid,
            String user,
            @Nullable String javaVersion,
            String application,
            boolean watched,
            @Nullable String url,
            boolean ownNetwork) {
        static Row of(LocalJvm jvm) {
            String url = jvm.url().orElse(null);
            return new Row(
                    jvm.pid(),
                    jvm.user(),
                    jvm.javaVersion().orElse(null),
                    jvm.application(),
                    jvm.isWatched(),
                    url,
                    url != null && !jvm.sharesOurNetwork());
        }

        String status() {
            if (url == null) {
                return watched ? "yes" : "no";
            }
            return ownNetwork ? url + " (inside its container)" : url;
        }
    }

    @Mixin
    private TextOrJson format = new TextOrJson();

    @Override
    public void run() {
        List<Row> rows = Target.reaching(LocalJvm::all).stream().map(Row::of).toList();
        format.print(() -> table(rows), () -> rows);
    }

    private static String table(List<Row> rows) {
        Table table = new Table("rllll").row("pid", "user", "java", "application", "watched");
        for (Row row : rows) {
            table.row(
                    Long.toString(row.pid()),
                    row.user(),
                    Objects.requireNonNullElse(row.javaVersion(), "?"),
                    row.application(),
                    row.status());
        }
        return table.toString();
    }
}
