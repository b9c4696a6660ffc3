// Loads @grafana/data, which expects a browser.
import { createRequire } from "node:module";
import { JSDOM } from "jsdom";

const { window } = new JSDOM("", { url: "http://localhost/" });
Object.assign(globalThis, { window, document: window.document });
globalThis.navigator ??= window.navigator;

export default createRequire(import.meta.url)("@grafana/data");
