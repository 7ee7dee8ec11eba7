// What the tests set and watch. Foundry has nothing like it.

export const standIn = { selected: [], viewed: undefined, paused: false, ready: false };
Object.assign(standIn, { thrown: [], keys: [], opened: [], moves: [], teleported: [] });
