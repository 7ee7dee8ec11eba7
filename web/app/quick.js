// Quick chase: what the GM chose last time, and the party that goes from chase to chase.

import { sleep } from "../runtime/time.js";
import { newId } from "../table/protocol.js";
import { quickChase } from "../ui/quick.js";
import { withLastChase } from "./parties.js";
import { storageTrouble } from "./safekeeping.js";

/** @typedef {import("../storage/library.js").Entry} Entry */
/** @typedef {import("../ui/quick.js").Wishes} Wishes */

const REMEMBERED = /** @type {const} */ (["game", "setting", "difficulty", "party"]);
// So that typing a name does not start afresh at each letter.
const SETTLE_MS = 250;

/** As the GM would type them. @param {Entry | undefined} party */
const namesOf = (party) =>
  (Array.isArray(party?.draft.runners) ? party.draft.runners : [])
    .map((one) => (one?.player && one.player !== one.name ? `${one.name} (${one.player})` : one?.name))
    .join(", ");

/**
 * @typedef {object} QuickChase
 * @property {(changed: Partial<Wishes>) => void} wish
 * @property {() => Entry | undefined} party
 * @property {() => string | undefined} game
 * @property {() => unknown} form
 */

/** @param {import("./gm.js").GmApp} app @returns {QuickChase} */
export function createQuickChase(app) {
  const { host, shell } = app;
  /** `names` stays unset until the GM types. @type {Partial<Wishes>} */
  let wished = Object.fromEntries(REMEMBERED.map((name) => [name, host.memory.recall(`quick.${name}`) ?? undefined]));
  let [refusal, starting, tuning] = ["", false, ""];

  /** @returns {import("../ui/quick.js").Game[]} */
  function games() {
    const shelves = [...GALLERY, ...app.plugIns.shelves()].filter(({ settings }) => settings?.length);
    return [...new Set(["", ...shelves.map(({ game }) => game)])].flatMap((id) => {
      const suited = shelves.filter(({ game }) => game === id).flatMap(({ settings }) => settings);
      const settings = QUICK.settings.filter((setting) => suited.includes(setting.id));
      return settings.length ? [{ id, label: id || "Any game", settings }] : [];
    });
  }

  /** What was wished, where that can still be had. */
  function standing() {
    const [all, parties] = [games(), app.library.parties()];
    const game = all.find(({ id }) => id === wished.game) ?? all[0];
    const party = parties.find(({ id }) => id === wished.party) ?? parties.at(0);
    const setting = (game.settings.find(({ id }) => id === wished.setting) ?? game.settings[0]).id;
    const difficulty = QUICK.difficulties.find(({ id }) => id === wished.difficulty)?.id ?? "even";
    const names = wished.names ?? namesOf(party);
    return { party, now: { game: game.id, setting, difficulty, party: party?.id ?? "", names } };
  }

  /** @param {Partial<Wishes>} changed */
  function wish(changed) {
    wished = { ...wished, ...(changed.party && { names: undefined }), ...changed };
    for (const name of REMEMBERED) if (name in changed) host.memory.remember(`quick.${name}`, changed[name] ?? "");
    refusal = "";
    shell.redraw();
  }

  /** For Python. */
  async function order() {
    const { party, now } = standing();
    const names = party && now.names === namesOf(party) ? null : now.names;
    return { ...now, names, ...(party ? await withLastChase(app, party) : { party: null }) };
  }

  /** While these wishes stand and the form is on show. A refusal can wait for Go. @param {string} wishes */
  async function tuneAhead(wishes) {
    const wanted = () => tuning === wishes && !starting && app.now.page === app.library.page && !shell.gone.aborted;
    await sleep(SETTLE_MS);
    /** @type {object | false} */
    let request = wanted() && { op: "tune", ...(await order()) };
    while (request && wanted()) request = (await app.ask(request)).done === false && { op: "tune" };
  }

  /** @param {string} side */
  async function start(side) {
    const { party } = standing();
    const reply = await app.authority.quick({ ...(await order()), side });
    tuning = "";
    if (reply.error) {
      refusal = reply.error;
      return shell.redraw();
    }
    const { draft, same, title } = reply.party;
    const known = same && party ? party : { id: newId(), title, rules: reply.rules };
    const entry = { ...known, draft: { ...draft, chase: reply.id }, updated: Date.now() };
    wish({ party: entry.id });
    await host.library.put({ ...entry, kind: "party" }).then(
      () => shell.notices.say(reply.told, "info"),
      (error) => shell.notices.say(`The party was not saved for next time: ${storageTrouble(error)}.`, "warn"),
    );
  }

  /** @param {string} side */
  function go(side) {
    if (starting) return;
    starting = true;
    shell.busy(start(side).finally(() => (starting = false)));
  }

  return {
    wish,
    party: () => standing().party,
    game: () => wished.game,
    form() {
      const { now } = standing();
      const wishes = JSON.stringify(now);
      if (now.names.trim() && wishes !== tuning) tuneAhead((tuning = wishes));
      return quickChase(
        now,
        { games: games(), parties: app.library.parties(), dark: shell.dark(), refusal },
        { wish, go },
      );
    },
  };
}
