"""Pits one policy against another."""


def by_side(quarry, pursuer):
    """One policy that gives each side its own. The GM's questions go to the quarry's."""

    def answer(state, ask):
        policy = pursuer if ask.who is not None and state.carrier(ask.who).side == "pursuer" else quarry
        return policy[ask.purpose](state, ask) if ask.purpose in policy else ask.default()

    return dict.fromkeys({*quarry, *pursuer}, answer)
