// Values that the browser keeps between visits. The site's other pages use this too.

/** @param {string} key */
const nameOf = (key) => `marble-escape.${key}`;

/**
 * @param {string} key
 * @returns {any} Null if nothing is stored, or if storage is forbidden.
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(nameOf(key)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} False if storage is full or forbidden.
 */
export function store(key, value) {
  try {
    localStorage.setItem(nameOf(key), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
