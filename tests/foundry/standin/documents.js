// Foundry's documents, as far as the module uses them.

import { Hooks } from "./hooks.js";
import { move } from "./movement.js";
import { collection, fault, strict } from "./strict.js";
import { ask } from "./wire.js";

const OWNER = 3;
const records = new Map();

export const every = (kind, parent) =>
  [...records.values()]
    .filter((record) => record.kind === kind && (!parent || record.parent === parent))
    .map(({ document }) => document);

const write = (action, kind, parent, entries) => ask({ do: action, kind, parent, entries });

class Document {
  constructor(record) {
    Object.defineProperties(this, {
      _source: { get: () => record.source },
      documentName: { value: record.kind },
      parent: { get: () => records.get(record.parent)?.document ?? null },
    });
    for (const key of ["name", "hidden", "texture", "img"].filter((key) => key in record.source))
      Object.defineProperty(this, key, { get: () => record.source[key] });
  }
  get id() {
    return this._source._id;
  }
  getFlag(scope, key) {
    return this._source.flags?.[scope]?.[key];
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  unsetFlag(scope, key) {
    const deletion = parseInt(game.version) < 14 ? { [`-=${key}`]: null } : { [key]: { operator: "delete" } };
    return this.update({ [`flags.${scope}`]: deletion });
  }
  async update(change) {
    return (await write("update", this.documentName, null, [{ ...change, _id: this.id }]))[0];
  }
  delete() {
    return write("delete", this.documentName, null, [{ _id: this.id }]);
  }
}

export class Actor extends Document {
  get uuid() {
    return `Actor.${this.id}`;
  }
  testUserPermission(user, level) {
    return level === "OWNER" ? user.isGM || this._source.ownership?.[user.id] === OWNER : fault(`the level ${level}`);
  }
  /** What a system derives is on the live actor alone, which refers back to itself. */
  get system() {
    return Object.assign(overlaid(this.toObject().system, this._source.derived), { parent: this });
  }
  get items() {
    return collection("actor.items", () => (this.toObject().items ?? []).map((item) => ({ ...item, id: item._id })));
  }
  /** Even `toObject(false)` keeps only the fields that are stored. */
  toObject() {
    const stored = structuredClone(this._source);
    delete stored.derived;
    return stored;
  }
}

function overlaid(stored, derived) {
  if (typeof derived !== "object" || !derived) return derived ?? stored;
  const changed = Object.keys(derived).map((key) => [key, overlaid(stored?.[key], derived[key])]);
  return { ...stored, ...Object.fromEntries(changed) };
}

export class ChatMessage extends Document {
  static async create(data) {
    return (await write("create", "ChatMessage", null, [data]))[0];
  }
}

class Scene extends Document {
  get dimensions() {
    const { width, height, grid, padding } = this._source;
    return strict("dimensions", {
      sceneX: padding,
      sceneY: padding,
      sceneWidth: width,
      sceneHeight: height,
      size: grid,
    });
  }
  get tokens() {
    return collection("scene.tokens", () => every("Token", this.id));
  }
  get tokenVision() {
    return this._source.tokenVision ?? true;
  }
  get regions() {
    return strict("scene.regions", { size: this._source.regions?.length ?? 0 });
  }
  get drawings() {
    return collection("scene.drawings", () => every("Drawing", this.id));
  }
  createEmbeddedDocuments(kind, entries) {
    return write("create", kind, this.id, entries);
  }
  updateEmbeddedDocuments(kind, entries) {
    return kind === "Drawing" ? write("update", kind, this.id, entries) : fault(`updating many of ${kind}`);
  }
  deleteEmbeddedDocuments(kind, ids) {
    const entries = ids.map((_id) => ({ _id }));
    return write("delete", kind, this.id, entries);
  }
}

class Token extends Document {
  get actor() {
    return records.get(this._source.actorId)?.document ?? null;
  }
  getSize() {
    const { size } = this.parent.dimensions;
    return { width: this._source.width * size, height: this._source.height * size };
  }
  update(change, options = {}) {
    const { x = this._source.x, y = this._source.y } = change;
    return "x" in change || "y" in change ? this.move({ x, y }, options) : super.update(change);
  }
  async move(waypoints, options = {}) {
    if (!this.actor?.testUserPermission(game.user, "OWNER") && !game.user.isGM) throw new Error("Not your token.");
    return move(this, waypoints, options, (change) => super.update(change));
  }
}

const CLASSES = { Actor, ChatMessage, Scene, Token, Drawing: Document };

/** Take in a document as the server now has it. */
export function receive(sent, action) {
  const record = records.get(sent.source._id) ?? { ...sent };
  record.source = sent.source;
  record.document ??= strict(sent.kind, new CLASSES[sent.kind](record));
  if (action === "delete") records.delete(sent.source._id);
  else records.set(sent.source._id, record);
  if (action === "delete" && sent.kind === "Token") Hooks.callAll("deleteToken", record.document, {});
  return record.document;
}
