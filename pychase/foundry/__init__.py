"""All that the Foundry VTT module has to know: game systems, the wording of chat, and the board as Drawings."""
