// Prints Grafana's unit ids, one a line. Any other id silently becomes a suffix.
import grafana from "./grafana-data.js";

for (const category of grafana.getValueFormats()) {
  category.submenu.forEach((unit) => console.log(unit.value));
}
