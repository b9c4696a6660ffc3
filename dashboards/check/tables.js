// Runs Grafana's own transformations over Prometheus's answers.
// Reads [{transformations, answers: {refId: [{metric, value}]}}]; prints, for each, its columns as {name: values}.
import { json } from "node:stream/consumers";
import grafana from "./grafana-data.js";

grafana.standardTransformersRegistry.setInit(() =>
  [...new Set(Object.values(grafana.standardTransformers))].map((transformer) => ({
    id: transformer.id,
    name: transformer.id,
    transformation: async () => transformer,
  })),
);

/** An instant query with format "table", as the Prometheus data source lays it out. */
function frame(refId, rows, valueName) {
  const labels = [...new Set(rows.flatMap((row) => Object.keys(row.metric)))].sort();
  const fields = [
    { name: "Time", type: "time", values: rows.map((row) => row.value[0] * 1000) },
    ...labels.map((name) => ({ name, type: "string", values: rows.map((row) => row.metric[name] ?? "") })),
    { name: valueName, type: "number", values: rows.map((row) => Number(row.value[1])) },
  ];
  return grafana.createDataFrame({ refId, fields });
}

async function table({ transformations, answers }) {
  // Grafana skips an unknown transformation; get() throws.
  transformations.forEach(({ id }) => grafana.standardTransformersRegistry.get(id));
  const answered = Object.entries(answers).filter(([, rows]) => rows.length > 0);
  const frames = answered.map(([refId, rows]) => frame(refId, rows, answered.length > 1 ? `Value #${refId}` : "Value"));
  const [result, ...others] = await grafana.transformDataFrame(transformations, frames).toPromise();
  if (others.length > 0) {
    throw new Error("the queries were not merged into one table");
  }
  return Object.fromEntries(result.fields.map((field) => [grafana.getFieldDisplayName(field, result), field.values]));
}

console.log(JSON.stringify(await Promise.all((await json(process.stdin)).map(table))));
