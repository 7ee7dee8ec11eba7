// The lobby's messages, which share a carrier with the table's protocol.

import { TABLE } from "../table/protocol.js";

/** With nothing in it, a ping or its answer. @param {object} content */
export const lobbyMessage = (content) => JSON.stringify({ lobby: content });

/** Told by its beginning, so that no view is parsed twice. @param {string} text */
export const isLobbyMessage = (text) => text.startsWith('{"lobby":');

/** Nothing, for a guest who is still choosing. @param {import("./door.js").Place | undefined} place */
export const seatAt = (place) => (place && !place.choosing ? (place.seat ?? TABLE) : undefined);
