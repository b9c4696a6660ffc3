package io.shadowheap.agent.dashboards;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.shadowheap.agent.support.Json;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The parts of a dashboard file that the tests read. */
record Dashboard(
        String uid,
        Boolean editable,
        int schemaVersion,
        Listed<Variable> templating,
        Listed<Annotation> annotations,
        List<Panel> panels) {
    static final Path DIRECTORY = Fork.ROOT.resolve("dashboards");

    record Listed<T>(List<T> list) {}

    record Source(String type, String uid) {}

    record Variable(
            String name,
            String type,
            Source datasource,
            String query,
            Integer refresh,
            Boolean multi,
            Boolean includeAll,
            String allValue) {}

    record Annotation(String name, Source datasource, String expr) {}

    record Target(String refId, String expr, boolean instant, String format) {}

    record Grid(int x, int y, int w, int h) {
        boolean overlaps(Grid other) {
            return x < other.x + other.w && other.x < x + w && y < other.y + other.h && other.y < y + h;
        }
    }

    record Panel(
            int id,
            String type,
            String title,
            String description,
            Grid gridPos,
            Source datasource,
            List<Target> targets,
            JsonObject fieldConfig,
            JsonArray transformations) {
        JsonObject defaults() {
            return fieldConfig.getAsJsonObject("defaults");
        }

        /** The options of the transformation with this id. */
        JsonObject transformation(String id) {
            return transformations.asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .filter(step -> step.get("id").getAsString().equals(id))
                    .findFirst()
                    .orElseThrow()
                    .getAsJsonObject("options");
        }
    }

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(DIRECTORY.resolve("json"))) {
            return files.sorted().toList();
        }
    }

    static List<Dashboard> all() throws IOException {
        List<Dashboard> all = new ArrayList<>();
        for (Path file : files()) {
            all.add(Json.GSON.fromJson(Files.readString(file), Dashboard.class));
        }
        return all;
    }

    List<Panel> dataPanels() {
        return panels.stream()
                .filter(panel -> !Set.of("row", "text").contains(panel.type()))
                .toList();
    }

    /** Those of the panels and of the annotations. */
    List<String> expressions() {
        return Stream.concat(
                        dataPanels().stream()
                                .flatMap(panel -> panel.targets().stream())
                                .map(Target::expr),
                        annotations.list().stream().map(Annotation::expr))
                .toList();
    }

    @Override
    public String toString() {
        return uid;
    }
}
