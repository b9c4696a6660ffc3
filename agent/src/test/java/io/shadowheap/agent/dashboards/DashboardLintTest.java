package io.shadowheap.agent.dashboards;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.dashboards.Dashboard.Panel;
import io.shadowheap.agent.dashboards.Dashboard.Source;
import io.shadowheap.agent.dashboards.Dashboard.Target;
import io.shadowheap.agent.dashboards.Dashboard.Variable;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules of grafana/dashboard-linter, and a few of our own. */
@ParameterizedClass
@MethodSource("io.shadowheap.agent.dashboards.Dashboard#all")
class DashboardLintTest {
    private static final Source CHOSEN_SOURCE = new Source("prometheus", "${datasource}");
    private static final Pattern SELECTOR =
            Pattern.compile("(\\w+\\()?\\b((?:shadowheap|scrape)_\\w+)(\\{[^}]*})?(\\[[^]]*])?");

    @Parameter
    Dashboard dashboard;

    @Test
    void isProvisionedAndReadOnly() {
        assertThat(dashboard.uid()).matches("shadowheap-[a-z]{1,29}");
        assertThat(dashboard.editable()).isFalse();
        assertThat(dashboard.schemaVersion()).isEqualTo(42);
    }

    @Test
    void choosesTheDataSourceThenAnyJobsThenAnyInstances() {
        assertThat(dashboard.templating().list())
                .containsExactly(
                        new Variable("datasource", "datasource", null, "prometheus", null, null, null, null),
                        anyOf("job", "label_values(shadowheap_info, job)"),
                        anyOf("instance", "label_values(shadowheap_info{job=~\"$job\"}, instance)"));
    }

    private static Variable anyOf(String name, String query) {
        return new Variable(name, "query", CHOSEN_SOURCE, query, 2, true, true, ".+");
    }

    @Test
    void everyPanelSaysWhatItShowsAndAsksTheChosenSource() {
        assertThat(dashboard.dataPanels()).isNotEmpty().allSatisfy(panel -> {
            assertThat(panel.title()).isNotBlank();
            assertThat(panel.description()).endsWith(".");
            assertThat(panel.defaults().has("unit")).isTrue();
            assertThat(panel.datasource()).isEqualTo(CHOSEN_SOURCE);
            assertThat(panel.targets()).extracting(Target::refId).isNotEmpty().doesNotHaveDuplicates();
        });
        assertThat(dashboard.annotations().list())
                .allMatch(annotation -> annotation.datasource().equals(CHOSEN_SOURCE));
    }

    @Test
    void panelsFitTheGridWithoutOverlap() {
        assertThat(dashboard.panels()).extracting(Panel::id).doesNotHaveDuplicates();
        assertThat(dashboard.panels()).allSatisfy(panel -> {
            assertThat(panel.gridPos().x() + panel.gridPos().w()).isLessThanOrEqualTo(24);
            assertThat(dashboard.panels())
                    .filteredOn(other -> other.gridPos().overlaps(panel.gridPos()))
                    .containsExactly(panel);
        });
    }

    @Test
    void statsAreInstantAndSetTheirOwnThresholds() {
        assertThat(dashboard.dataPanels())
                .filteredOn(panel -> panel.type().equals("stat"))
                .isNotEmpty()
                .allSatisfy(stat -> {
                    assertThat(stat.targets()).allMatch(Target::instant);
                    assertThat(stat.defaults().has("thresholds")).isTrue();
                });
    }

    @Test
    void everySelectorFollowsTheVariables() {
        assertThat(selectors())
                .allSatisfy(selector -> assertThat(selector.group(3))
                        .as(selector.group())
                        .contains("job=~\"$job\"", "instance=~\"$instance\""));
    }

    @Test
    void countersAndOnlyCountersAreReadAsRatesOrIncreases() {
        assertThat(selectors()).allSatisfy(selector -> {
            String use = selector.group(1) + selector.group(4);
            assertThat(Set.of("rate([$__rate_interval]", "increase([$__range]").contains(use))
                    .as(selector.group())
                    .isEqualTo(selector.group(2).endsWith("_total"));
        });
    }

    private List<MatchResult> selectors() {
        List<MatchResult> selectors = dashboard.expressions().stream()
                .flatMap(expression -> SELECTOR.matcher(expression).results())
                .toList();
        assertThat(selectors)
                .hasSizeGreaterThanOrEqualTo(dashboard.expressions().size());
        return selectors;
    }
}
