"""What a newcomer is told: five lines, and the meaning of each term."""

PRIMER = (
    "Each card is a place, and the dice on its edges are the ways out. New streets are dealt as you run.",
    "On your turn, run: a d20 decides how many pips, the dots along a street, you cover.",
    "Friends run as one party. Instead of running, you may block the way, hide, help or try a short cut.",
    "A face card is a hazard. Pick a way through that suits you, or go round.",
    "A pursuer who reaches a quarry catches it. One who falls too far behind is shaken off.",
)
TERMS = {
    "pip": "One dot along a street: a few seconds of running.",
    "pips": "The dots along a street. Each is a few seconds of running.",
    "DC": "The number to reach with a d20 and your modifier.",
    "advantage": "Roll two d20, and keep the higher.",
    "disadvantage": "Roll two d20, and keep the lower.",
    "run check": "A d20 and Athletics. Under 10 loses a pip, and 15 or more gains one.",
    "spot check": "A d20 and Perception, for a pursuer to tell which way the quarry went.",
    "hazard": "A face card or a barricade. Go through with a check, or lose pips going round.",
    "barricade": "A hazard that a runner has left in the street.",
    "detour": "Pips that must be run before moving on.",
    "short cut": "A pursuer’s gamble: extra pips past every hazard, or a wasted move.",
    "trail": "The exit that leads toward the quarry.",
    "shaken off": "Out of the chase, for falling too far behind or missing a hiding place.",
    "head start": "The pips that the quarry runs before round 1.",
    "party": "Players who stand together. They choose once, each rolls, and all move at the middle result.",
}
