// Light or dark: the system's choice, until the button overrules it.

const KEY = "shadowheap.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {HTMLElement} button
 * @param {() => void} onChange
 */
export function enableThemeSwitch(button, onChange) {
  const root = document.documentElement;
  root.style.colorScheme = localStorage.getItem(KEY) ?? "";
  button.addEventListener("click", () => {
    root.style.colorScheme = theme() === "dark" ? "light" : "dark";
    localStorage.setItem(KEY, root.style.colorScheme);
    onChange();
  });
  systemIsDark.addEventListener("change", onChange);
}

function theme() {
  return document.documentElement.style.colorScheme || (systemIsDark.matches ? "dark" : "light");
}

/** @type {Map<string, string>} */
const colours = new Map();

/**
 * A colour of theme.css as it is now, for a canvas.
 *
 * @param {string} name
 */
export function colour(name) {
  const key = `${theme()} ${name}`;
  if (!colours.has(key)) {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `var(--${name})`;
    colours.set(key, getComputedStyle(probe).color);
    probe.remove();
  }
  return colours.get(key) ?? "";
}
