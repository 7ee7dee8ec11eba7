// Chance for the painters, the same on every screen.

/** A steady pseudo-random number from 0 to 1. @param {number} n */
export const noise = (n) => Math.abs(Math.sin(n * 127.1) * 43758.5453) % 1;
