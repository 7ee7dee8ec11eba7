// Whatever the stand-in does not model is a fault, even if the module catches the error.

export function fault(words) {
  const error = new Error(`The stand-in does not model ${words}.`);
  reportError(error);
  throw error;
}

/** Reading a property that is not there, or writing one that is not listed, is a fault. */
export const strict = (name, target, { absent = [], writable = [] } = {}) =>
  new Proxy(target, {
    get(_, key, self) {
      const known = key in target || typeof key === "symbol" || ["then", ...absent].includes(key);
      return known ? Reflect.get(target, key, self) : fault(`${name}.${key}`);
    },
    set: (_, key, value) =>
      writable.includes(key) ? Reflect.set(target, key, value) : fault(`setting ${name}.${key}`),
  });

export function only(name, given, ...keys) {
  for (const key of Object.keys(given)) if (!keys.includes(key)) fault(`"${key}" in ${name}`);
  return given;
}

/** Foundry's Collection, over a function that lists what is in it now. */
export const collection = (name, list, more = {}) =>
  strict(
    name,
    Object.setPrototypeOf(more, {
      get: (id) => list().find((one) => one.id === id),
      has: (id) => list().some((one) => one.id === id),
      ...Object.fromEntries(["find", "filter", "some", "map"].map((how) => [how, (test) => list()[how](test)])),
    }),
  );
