// Foundry's Hooks. Only those that the stand-in calls may be listened to.

import { fault, strict } from "./strict.js";

const CALLED =
  /^(init|ready|getSceneControlButtons|userConnected|updateUser|(preUpdate|preMove|delete)Token|pychase\..+)$/;
const listeners = new Map();
let lastId = 0;

const listening = (name) => [...listeners.values()].filter((one) => one.name === name).map(({ work }) => work);

export const Hooks = strict("Hooks", {
  on(name, work) {
    if (!CALLED.test(name)) fault(`the hook ${name}`);
    listeners.set(++lastId, { name, work });
    return lastId;
  },
  once(name, work) {
    const id = Hooks.on(name, (...given) => (listeners.delete(id), work(...given)));
    return id;
  },
  off: (_, id) => listeners.delete(id),
  call: (name, ...given) => listening(name).every((work) => work(...given) !== false),
  callAll: (name, ...given) => listening(name).forEach((work) => work(...given)),
});
