"""What a newcomer needs: five lines, and the meaning of each term."""

PRIMER = (
    "Each turn you roll three dice, and low is good. The ground that you gain adds up to your total.",
    "A pursuer's total counts half: that is the red danger line. 20 is safe from a pursuer with 40.",
    "A stage is a few rounds. Whoever is behind the line as it ends is caught, and the leader picks the next ground.",
    "A coloured die comes first. Green: run, or attack. Blue: trouble. Red: run, and then attack, help or guard.",
    "Stumbles and blows leave grit, hits and burn. They never slow you, but you carry them out of the chase.",
)

CARRIED = "It does not slow you in the chase. You carry it into the next scene, and the GM says if it is too much."

TERMS = {
    "total": "All the ground that a runner has gained. It carries over from stage to stage.",
    "danger line": "Half the fastest pursuer's total. A quarry below it when the stage ends is caught.",
    "stage": "A stretch of the chase, usually five rounds. Nobody is caught or left behind until it ends.",
    "pole": "The highest total. As a stage ends, whoever has it picks the next stage's hazards, for everyone.",
    "effect die": "Rolled as a turn begins. Green is a clear run, blue is trouble, and red is an extra action.",
    "reflex": "The card that gives the order of turns. The highest goes first.",
    "guard": "One try at dodging. Your turn sets you back to one, and a red die may add another.",
    "grit": f"Strain, from stumbling on ordinary ground. {CARRIED}",
    "hits": f"Wounds, from attacks and dangerous ground. {CARRIED}",
    "burn": f"Harm from flaming ground. {CARRIED}",
    "momentum": "Once, you roll two effect dice and keep the better.",
    "interference": "The stage's hazard strikes on every turn, as if the die were blue.",
    "teetering": "On the edge. Teeter on the next turn too, and you fall out of the chase.",
    "locked": "You cannot dodge until your next turn is over.",
    "fading": "A pursuer with under half the slowest quarry's total. If the stage ends so, it is left behind.",
    "5dE": "Five effect dice of damage. The GM turns their colours into harm.",
    "15dE": "Fifteen effect dice of damage, from a fall. The GM turns their colours into harm.",
}
