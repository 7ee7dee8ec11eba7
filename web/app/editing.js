// The setup editor: what its page shows, and what its controls do.

import { html } from "lit-html";
import { mountBoard } from "../board/board.js";
import { newId } from "../table/protocol.js";
import { refusalLine } from "../ui/bits.js";
import { editor } from "../ui/editor.js";
import { blank } from "../ui/forms.js";
import { tokenPicker } from "../ui/looks.js";
import { modal } from "../ui/modal.js";
import { sideOf } from "../ui/roster.js";
import { shrunk } from "../ui/uploads.js";
import { openDraft } from "./draft.js";
import { exportScenario, shareLink } from "./exporting.js";
import { setupForecast } from "./forecasting.js";
import { pickParty, saveParty, withLastChase } from "./parties.js";

/** @typedef {import("../table/view.js").Field} Field */

/** What the app remembers as open, before a scenario's id. */
export const EDITING = "editing ";

/**
 * @param {import("./gm.js").GmApp} app
 * @param {{example: string} | {draft: Record<string, any>, id?: string, stamp?: string}} source
 * @returns {Promise<import("../table/view.js").Reply>}
 */
export async function edit(app, source) {
  const { shell, host, ask } = app;
  const setup = await ask({ op: "setup", ...source });
  if (setup.error) return setup;
  /** @type {Field[]} */
  const fields = setup.fields;
  const runnerField = /** @type {Field} */ (fields.find(({ name }) => name === "runners")?.item);
  const runnerFields = runnerField.fields ?? [];
  const { id = newId(), stamp } = "draft" in source ? source : {};
  /** @type {ReturnType<typeof mountBoard> | undefined} */
  let board;
  let layouts = { wide: /** @type {import("../table/view.js").Scene | undefined} */ (undefined) };
  const showing = () => app.now.page === page;
  /** @param {string} stored */
  const remember = (stored) => showing() && host.memory.remember("open", EDITING + stored);
  const draft = openDraft(
    app,
    { id, stamp, rules: setup.title, values: setup.draft },
    { drawn: () => showing() && shell.redraw(), stored: remember },
  );
  const { form, now } = draft;
  const forecast = setupForecast(app);
  /** @returns {any[]} */
  const runners = () => form.values.runners;
  /** @param {any} runner */
  const figure = (runner) => ({
    ...runner,
    colour: runner.colour ?? now.colours.get(runner),
    icon: runner.icon === "auto" ? (now.icons.get(runner) ?? "auto") : runner.icon,
  });
  /** @param {object} owner @param {object} values @param {string} [run] Changes of one run are undone together. */
  const change = (owner, values, run) => (Object.assign(owner, values), form.changed(run ? [run] : undefined));
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLInputElement | null} */ (shell.root.querySelector(selector));

  /** @param {number} index */
  function turnTo(index) {
    find(`[data-pychase-runner="${index}"]`)?.scrollIntoView({ block: "nearest" });
    const name = find(`[name="runners.${index}.name"]`);
    name?.focus();
    name?.select();
  }

  /** An undo may take away the control that has the focus, and the editor would hear no more keys. @param {() => void} travel */
  function keepingFocus(travel) {
    travel();
    if (!find(".pc-editor :focus:enabled, .pc-editor summary:focus"))
      find(".pc-editor")?.focus({ preventScroll: true });
  }

  /** The refusal, if there is one. @param {object} owner @param {File} file @param {"token" | "backdrop"} use */
  async function upload(owner, file, use) {
    shell.notices.clear();
    const picture = await shrunk(file, use).catch((/** @type {Error} */ error) => error);
    const { hash, error } =
      picture instanceof Error ? { hash: "", error: picture.message } : await ask({ op: "picture", picture });
    if (error) return error;
    form.values.pictures[hash] = picture;
    return void change(owner, { picture: hash });
  }

  /** The checked scenario, or else the GM is shown what to mend. */
  async function ready() {
    await draft.check();
    if (!now.checked.scenario) on.showProblem();
    return now.checked.scenario;
  }

  function paint() {
    if (layouts.wide !== now.board) layouts = { wide: now.board };
    if (layouts.wide) board?.update({ layouts: /** @type {any} */ (layouts), dark: shell.dark() });
  }

  /** @type {import("../ui/editor.js").EditorEvents} */
  const on = {
    set: draft.set,
    undo: () => keepingFocus(draft.undo),
    redo: () => keepingFocus(draft.redo),
    home: app.home,
    change: (values) => change(form.values, values),
    accept: ({ changes }) => draft.setAll(structuredClone(changes)),
    upload: (file) =>
      shell.busy(upload(form.values, file, "backdrop").then((error) => error && shell.notices.say(error))),
    add(side) {
      const starter = setup.starters.find((/** @type {any} */ one) => one.side === side);
      draft.set(
        ["runners"],
        [...runners(), { .../** @type {object} */ (blank(runnerField)), ...structuredClone(starter) }],
      );
      turnTo(runners().length - 1);
    },
    copy(index) {
      draft.set(["runners"], runners().toSpliced(index + 1, 0, structuredClone(runners()[index])));
      turnTo(index + 1);
    },
    remove(index) {
      const { name } = runners()[index];
      // The pressed button is about to go, and the keyboard's place with it.
      find(`.pc-roster[data-side="${sideOf(runners()[index])}"] .pc-add`)?.focus({ preventScroll: true });
      draft.set(["runners"], runners().toSpliced(index, 1));
      shell.notices.say(`${name || "The runner"} is removed. Undo brings it back.`, "info");
    },
    swap: (index, other) =>
      draft.set(["runners"], runners().with(index, runners()[other]).with(other, runners()[index])),
    dress(index) {
      const runner = runners()[index];
      const icons = /** @type {Field} */ (runnerFields.find(({ name }) => name === "icon"));
      let [refusal, query] = ["", ""];
      modal(shell.root, `The token of ${runner.name || "this runner"}`, (redraw) => ({
        body: tokenPicker(
          figure(runner),
          {
            icons,
            chosen: runner.icon,
            query,
            colours: setup.colours,
            pictures: form.values.pictures,
            portraits: Object.keys(form.values.pictures).filter(
              (hash) => hash !== form.values.picture || hash === runner.picture,
            ),
          },
          {
            change: (values) => (
              change(runner, values, `token ${index}`),
              (refusal = ""),
              redraw(),
              draft.check().then(redraw)
            ),
            search: (typed) => ((query = typed), redraw()),
            upload: (file) =>
              shell.busy(upload(runner, file, "token").then((error) => ((refusal = error ?? ""), redraw()))),
          },
        ),
        footer: html`${refusalLine(refusal)}<button class="pc-primary">Done</button>`,
      }));
    },
    saveParty(side) {
      const { rules, pictures } = form.values;
      const own = runners().filter((runner) => sideOf(runner) === side);
      saveParty(app, setup.title, { rules, pictures, runners: own.map(figure) });
    },
    async addParty(side) {
      const party = await pickParty(app, form.values.rules);
      if (!party) return;
      const joined = { rules: form.values.rules, runners: form.values.runners };
      const reply = await shell.busy(
        withLastChase(app, party).then((it) => ask({ op: "add_party", ...it, draft: joined, side })),
      );
      if (reply.error) return shell.notices.say(reply.error);
      Object.assign(form.values.pictures, party.draft.pictures);
      draft.set(["runners"], reply.runners);
    },
    mounted: (element) => host.editing?.(Boolean(element)),
    board(element) {
      board?.destroy();
      const picture = async (/** @type {string} */ hash) => ({ picture: form.values.pictures[hash] });
      board = element && mountBoard(/** @type {HTMLElement} */ (element), { picture });
    },
    zoom: (factor) => board?.zoom(factor),
    showAll: () => board?.showAll(),
    showProblem() {
      const refusal = find(".pc-editor main .pc-refusal");
      for (let fold = refusal?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
        fold.open = true;
      refusal?.scrollIntoView({ block: "center" });
      /** @type {HTMLElement | null | undefined} */ (
        refusal?.closest(".pc-field, .pc-pair")?.querySelector("input, select, textarea")
      )?.focus({ preventScroll: true });
    },
    exportFile: () => shell.busy(draft.entry().then((entry) => exportScenario(app, entry))),
    share: () => shell.busy(ready().then((scenario) => scenario && shareLink(app, scenario))),
    start: () =>
      shell.busy(
        ready().then(async (scenario) => {
          if (!scenario) return;
          shell.notices.clear();
          await draft.stored();
          if (!(await app.safekeeping.mayLeave())) return;
          const reply = await app.authority.openFile(new File([JSON.stringify(scenario)], scenario.title));
          if (reply.error) shell.notices.say(reply.error);
        }),
      ),
  };

  function page() {
    const { scenario, first, warnings = [], offers = [] } = now.checked;
    // The board is mounted by this very draw.
    queueMicrotask(paint);
    return editor(
      {
        rules: setup.title,
        fields,
        runnerFields,
        form,
        warnings,
        offers,
        firstProblem: first,
        figure: (index) => figure(runners()[index]),
        standing: now.trouble ? "Not saved" : draft.isStored() ? "Saved in your library" : "Saved once you change it",
        strip: app.safekeeping.watch(now.trouble, "scenario", on.exportFile),
        forecast: forecast(scenario, Boolean(form.problems?.length), draft.set),
        canUndo: draft.history.past.length > 0,
        canRedo: draft.history.future.length > 0,
        dark: shell.dark(),
      },
      on,
    );
  }

  app.leaveFor(page);
  app.now.recruiting = { rules: form.values.rules, add: (more) => draft.set(["runners"], [...runners(), ...more]) };
  if (stamp) remember(id);
  else host.memory.remember("open", "");
  await draft.check();
  return {};
}
