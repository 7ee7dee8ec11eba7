// Foundry's users as seats at the table, and its module socket as the table's transport.

import { GM, newId, TABLE } from "../../table/protocol.js";

export const CHANNEL = "module.pychase";
// Well under the megabyte at which a socket.io server may hang up.
const LONGEST_MESSAGE = 500_000;

/** @param {User.Stored} user */
const called = (user) => user.name.trim().replace(/\s+/g, " ");

/** A player's seat is their name, unless that could be taken for someone else's. @param {User.Stored} user */
export function seatOf(user) {
  if (user.isGM) return GM;
  const name = called(user);
  const shared = game.users.some((other) => other !== user && called(other) === name);
  return shared || [GM, TABLE, ""].includes(name.toLowerCase()) ? `${name} (${user.id})`.trim() : name;
}

/** Whose character it is; or else an owner, for choice one who is here. @param {Actor.Implementation | null} actor */
export function playerOf(actor) {
  const owners = game.users.filter((user) => !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")));
  const owner = owners.find((user) => user.character?.id === actor?.id) ?? owners.find((user) => user.active);
  return owners.length ? seatOf(owner ?? owners[0]) : null;
}

/** @returns {import("../embed/embed.js").Transport} */
export function socketTransport() {
  // Naming our own user as a recipient, for its other tabs, may bring the message back to this one.
  const tab = newId();
  return {
    private: true,
    limit: LONGEST_MESSAGE,
    send(text, to) {
      if (to === undefined) return game.socket.emit(CHANNEL, { tab, text });
      const recipients = game.users.filter((user) => user.active && seatOf(user) === to).map((user) => user.id);
      return recipients.length && game.socket.emit(CHANNEL, { tab, text }, { recipients });
    },
    listen(hear) {
      /** The server adds the sender's id. @param {any} message @param {string} senderId */
      const heard = (message, senderId) => {
        const sender = game.users.get(senderId);
        if (sender && typeof message?.text === "string" && message.tab !== tab) hear(message.text, seatOf(sender));
      };
      game.socket.on(CHANNEL, heard);
      return () => void game.socket.off(CHANNEL, heard);
    },
  };
}
