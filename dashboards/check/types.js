// Type-checks dashboard files against Grafana's published schema: node types.js FILE...
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PANELS = {
  barchart: "BarChart",
  bargauge: "BarGauge",
  heatmap: "Heatmap",
  stat: "Stat",
  table: "Table",
  text: "Text",
  timeseries: "TimeSeries",
};

const PRELUDE = `
import type { Dashboard, FieldConfig } from "@grafana/schema";

// JSON spells an enum by its value.
type Plain<T> = T extends string ? \`\${T}\` : T extends object ? { [K in keyof T]: Plain<T[K]> } : T;

// The Prometheus data source publishes no types.
type Target = {
  refId: string; expr: string; legendFormat: string; format: "time_series" | "table"; instant: boolean; range: boolean;
};
type AnnotationQuery = { expr: string; step: string; titleFormat: string; textFormat: string };
`;

/** A statement that compiles only if the value has the type. */
function claim(what, type, value) {
  return `/* ${what} */ (${JSON.stringify(value)}) satisfies Plain<${type}>;`;
}

/** The schema's Dashboard leaves a panel's options, custom fields, overrides and targets untyped. */
function panelClaims(where, panel) {
  const module = `import("@grafana/schema/dist/esm/raw/composable/${panel.type}/panelcfg/x/${PANELS[panel.type]}PanelCfg_types.gen")`;
  const { defaults = {}, overrides = [] } = panel.fieldConfig ?? {};
  const overrideClaim = ({ id, value }) =>
    id.startsWith("custom.")
      ? claim(where, `Partial<${module}.FieldConfig>`, { [id.replace("custom.", "")]: value })
      : claim(where, "FieldConfig & { fieldMinMax?: boolean }", { [id]: value });
  return [
    claim(where, `${module}.Options`, panel.options),
    claim(where, "Target[]", panel.targets ?? []),
    defaults.custom ? claim(where, `${module}.FieldConfig`, defaults.custom) : "",
    ...overrides.flatMap((override) => override.properties).map(overrideClaim),
  ];
}

function claims(file) {
  const dashboard = JSON.parse(readFileSync(file, "utf8"));
  const queries = [];
  dashboard.annotations.list = dashboard.annotations.list.map(({ expr, step, titleFormat, textFormat, ...rest }) => {
    queries.push({ expr, step, titleFormat, textFormat });
    return rest;
  });
  return [
    claim(dashboard.uid, "Dashboard", dashboard),
    claim(dashboard.uid, "AnnotationQuery[]", queries),
    ...dashboard.panels
      .filter((panel) => panel.type !== "row")
      .flatMap((panel) => panelClaims(`${dashboard.uid}, ${panel.title}`, panel)),
  ];
}

const lines = [PRELUDE, ...process.argv.slice(2).flatMap(claims)].join("\n").split("\n");
const modules = fileURLToPath(new URL("node_modules", import.meta.url));
// The claims need a place from which Grafana's packages are found.
using scratch = mkdtempDisposableSync(join(modules, ".claims-"));
writeFileSync(join(scratch.path, "claims.ts"), lines.join("\n"));
const { stdout, status } = spawnSync(
  join(modules, ".bin/tsc"),
  ["--ignoreConfig", "--noEmit", "--strict", "--skipLibCheck", "--moduleResolution", "bundler", "claims.ts"],
  { cwd: scratch.path, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] },
);
process.stdout.write(stdout.replace(/^claims\.ts\((\d+),\d+\):/gm, (_, line) => lines[line - 1].match(/^\/\* .*? \*\//)));
process.exitCode = status === 0 ? 0 : 1;
