// How a card's id reads, for the canvas and the page alike.

import { INK } from "./palette.js";

/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @param {string} card Such as "10H" or "JOKER1". */
export function cardFace(card) {
  const suit = SUITS[card.slice(-1)];
  if (!suit) return { rank: "Jkr", icon: "star", colour: "#7a35a8", name: "Joker" };
  const rank = card.slice(0, -1);
  return { rank, icon: suit, colour: /[HD]$/.test(card) ? "#c22a25" : INK, name: `${rank} of ${suit}` };
}
