"""For someone who has never read the rules."""

PRIMER = (
    "The quarry runs for Escape, five ranges from every pursuer. If a round ends with them at Close, it is caught.",
    "Each round everyone rolls for steps: one for a 4, and one more for every further 4. A crew may help the roll.",
    "Cards set the order, highest first. Moving late is best, and a club brings trouble.",
    "On your turn, spend steps to pull away or close in. Then shoot, board, or try something else.",
    "Hits cause Wounds, which drag every roll down. A Benny rerolls a bad roll.",
)
TERMS = {
    "step": "One range of movement. A chase roll gives one for a 4, and one more for each raise.",
    "raise": "Beating the number needed by 4 or more.",
    "Benny": "A token of luck. Spend one to roll again and keep the better, or to stop being Shaken.",
    "Bennies": "Tokens of luck. Spend one to roll again and keep the better, or to stop being Shaken.",
    "Wild Card": "A hero or a chief villain. It rolls a wild die beside its own, and lasts until its fourth Wound.",
    "wild die": "The extra die that a Wild Card rolls. The better of the two counts.",
    "critical failure": "Ones on both dice. On a chase roll you slip one range, and gain a Benny.",
    "Joker": "The best card: act whenever you like, at +2 on your rolls for the rest of the round.",
    "complication": "The trouble that a club brings as your turn begins. A roll may avoid it.",
    "Shaken": "Rattled by a hit. You still move, but lose your next action.",
    "Wound": "Each is −1 on rolls, down to −3. One puts an ordinary foe out, and four a Wild Card or a vehicle.",
    "Toughness": "The damage that it takes to have any effect. Every 4 beyond it is a Wound.",
    "Fatigue": "Each level is −1 on all your rolls.",
    "Quick": "An Edge: you may replace a card of 5 or lower.",
    "Level Headed": "An Edge: you draw two cards, and keep either.",
}
