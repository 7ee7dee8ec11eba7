// Names in any script, inside text that runs from left to right.

const LETTER = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
const NUMBER = String.raw` \d+(?![\w%♣♦♥♠]| →)`;
/** Words that run from right to left, and the number of a "Guard 2". Left alone, they draw in the cards and names nearby. */
export const RIGHT_TO_LEFT = new RegExp(`${LETTER}(?:[ '"’\\-\\u200c\\u200d]*${LETTER})*(?:${NUMBER})?`, "g");

/** For plain text, where there is no <bdi>: a left-to-right mark ends each such name. @param {string} text */
export const marked = (text) => text.replace(RIGHT_TO_LEFT, "$&\u200e");
