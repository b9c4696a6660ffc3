package io.shadowheap.benchmarks.workloads.habits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.shadowheap.benchmarks.workloads.Inputs;
import io.shadowheap.benchmarks.workloads.JsoupCrawl;
import io.shadowheap.benchmarks.workloads.Window;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jsoup.Jsoup;
import org.jsoup.select.Elements;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Real libraries, each used once with a leak and once without. */
final class OnLibraries {
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    static final List<Program> PROGRAMS = List.of(
            new Program("h2-audit", "an H2 table that is never purged", true, () -> h2(UNBOUNDED)),
            new Program("h2-purged", "an H2 table of the latest rows", false, () -> h2(3000)),
            new Program("caffeine-unbounded", "a Caffeine cache with no maximum", true, () -> caffeine(UNBOUNDED)),
            new Program("caffeine-bounded", "a Caffeine cache with a maximum", false, () -> caffeine(8000)),
            new Program(
                    "jsoup-titles",
                    "keeps a jsoup element of each page, and so the page",
                    true,
                    () -> jsoup(UNBOUNDED)),
            new Program("jsoup-recent", "keeps the latest jsoup pages", false, () -> jsoup(30)),
            new Program("jackson-history", "keeps every Jackson tree", true, () -> jackson(UNBOUNDED)),
            new Program("jackson-recent", "keeps the latest Jackson trees", false, () -> jackson(4000)),
            new Program("rhino-global", "a script that pushes to a global array", true, () -> rhino(UNBOUNDED)),
            new Program("rhino-ring", "a script with a ring buffer", false, () -> rhino(5000)));

    private OnLibraries() {}

    /** Marks the stack; whether anything leaks depends on the limit. */
    private static <T> T leak(Callable<T> work) throws Exception {
        return work.call();
    }

    private static Program.Step h2(int rows) throws SQLException {
        var inputs = new Inputs(1);
        Connection db = DriverManager.getConnection("jdbc:h2:mem:");
        try (Statement statement = db.createStatement()) {
            statement.execute("create table audit(id int primary key, note varchar)");
        }
        PreparedStatement merge = db.prepareStatement("merge into audit values(?, ?)");
        return step -> leak(() -> {
            merge.setInt(1, step / 2 % rows);
            merge.setString(2, inputs.words(40));
            return step % 2 == 0 ? merge.executeUpdate() : 0;
        });
    }

    private static Program.Step caffeine(int entries) {
        var inputs = new Inputs(2);
        Cache<Integer, String> cache = Caffeine.newBuilder()
                .maximumSize(entries)
                .executor(Runnable::run)
                .build();
        return step -> leak(() -> cache.get(inputs.below(1_000_000), key -> inputs.words(30)));
    }

    private static Program.Step jsoup(int pages) {
        var inputs = new Inputs(3);
        var headings = new Window<Elements>(pages);
        return step -> {
            if (step % 200 == 0) {
                headings.add(leak(() -> Jsoup.parse(JsoupCrawl.html(inputs)).select("title")));
            }
        };
    }

    private static Program.Step jackson(int trees) {
        var inputs = new Inputs(4);
        var mapper = new ObjectMapper();
        var history = new Window<JsonNode>(trees);
        return step -> {
            if (step % 2 == 0) {
                String json = mapper.writeValueAsString(
                        Map.of("id", step, "tags", inputs.words(6).split(" ", -1)));
                history.add(leak(() -> mapper.readTree(json)));
            }
        };
    }

    private static Program.Step rhino(int slots) {
        Context context = Context.enter();
        Scriptable scope = context.initStandardObjects();
        String script = "var seen = []; (function (n) { seen[n % " + slots + "] = {id: n, path: '/item/' + n}; })";
        var note = (org.mozilla.javascript.Callable) context.evaluateString(scope, script, "visits.js", 1, null);
        return step -> leak(() -> note.call(context, scope, scope, new Object[] {step}));
    }
}
