// Foundry's documents, as far as the module uses them.

import { Hooks } from "./hooks.js";
import { collection, fault, only, strict } from "./strict.js";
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
  /** What a system derives is not in the source. */
  toObject(source = true) {
    const { derived, ...stored } = structuredClone(this._source);
    return source ? stored : { ...stored, system: { ...stored.system, ...derived } };
  }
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
  /** The scene's walls are upright lines. One in the way cuts the move short. */
  async update(change, options = {}, action = "walk") {
    if (!this.actor?.testUserPermission(game.user, "OWNER") && !game.user.isGM) throw new Error("Not your token.");
    const changed = { ...change };
    if ("x" in change && action !== "displace" && !options.constrainOptions?.ignoreWalls) {
      const [from, half] = [this._source.x, this.getSize().width / 2];
      const wall = this.parent._source.walls.find((x) => (from + half - x) * (change.x + half - x) < 0);
      if (wall) changed.x = wall - half + Math.sign(from - change.x) * half;
    }
    return Hooks.call("preUpdateToken", this, changed, options, game.user.id) ? super.update(changed) : undefined;
  }
  async move(waypoint, options = {}) {
    const { x, y, action } = only("a waypoint", waypoint, "x", "y", "action");
    only("constrainOptions", options.constrainOptions ?? {}, "ignoreWalls", "ignoreCost");
    if ("teleport" in options) fault("the deprecated option teleport");
    await this.update({ x, y }, options, action);
    return this._source.x === x && this._source.y === y;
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
