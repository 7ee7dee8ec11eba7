"""For someone who has never played it."""

PRIMER = (
    "Run to the end of the road and escape, before the thing behind you catches up.",
    "You have two actions a turn. Run with both, or move with one and do something clever with the other.",
    "The fog hides hazards. Fail the roll at one, and you lose ground next turn.",
    "Scout to see through the fog, aid or carry a friend, or leave a hazard for the chaser.",
    "A hero point rerolls a bad roll. For any other idea, press “Something else…”.",
)
TERMS = {
    "DC": "Difficulty class: the total that a d20 and its bonus must reach.",
    "degree": "How well or badly a roll went. Each 5 above or below the DC is one more.",
    "hero point": "Spend one to roll again. A new 1 to 10 gets 10 added, and the better roll stands.",
    "move action": "One of a turn's two actions. It can only move you, or pick someone up.",
    "standard action": "One of a turn's two actions: move again, scout, hinder, aid, disable or attack.",
    "half speed": "Each move covers half as much. Two half squares make a whole one.",
    "dazed": "Only one action next turn.",
    "staggered": "Only one action a turn, at half speed, until it recovers.",
    "Toughness": "The roll to shrug off a hit. Each failure makes the next one harder.",
    "combat map": "A fight on one square. Cross it from left to right to get back on the road.",
    "initiative": "The order of turns, highest first. It is rolled once.",
}
