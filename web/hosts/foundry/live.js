// An actor as plain data. Foundry's own copy keeps only what is stored, so the totals are read from the live one.

/** @param {unknown} value */
const isGroup = (value) => typeof value === "object" && value !== null;

/** Only single values are taken, since a live actor's parts refer to one another. @param {any} live @param {any} data @param {string[]} path */
function overlaid(live, data, [step, ...rest]) {
  if (step === undefined) return ["number", "string", "boolean"].includes(typeof live) ? live : data;
  for (const key of !isGroup(live) ? [] : step === "*" ? Object.keys(live) : [step]) {
    const value = overlaid(live[key], data?.[key], rest);
    if (value !== data?.[key]) data = Object.assign(isGroup(data) ? data : {}, { [key]: value });
  }
  return data;
}

/** @param {Actor.Implementation} actor @param {string[]} paths With dots. "*" is any key. */
export function dataOf(actor, paths) {
  const stored = actor.toObject();
  const live = { system: actor.system, items: stored.items?.map(({ _id }) => actor.items.get(_id ?? "")) };
  return paths.reduce((data, path) => overlaid(live, data, path.split(".")), stored);
}
