"""Mutants & Masterminds, as Foundry's `mutants-and-masterminds-3e` keeps it."""

from pychase.characters.loose import at, entries, number
from pychase.engine.fields import Json
from pychase.engine.sheets import Sheet

# That system's keys are French.
TOTALS = {
    "athletics": "competence.athletisme",
    "acrobatics": "competence.acrobaties",
    "perception": "competence.perception",
    "stealth": "competence.discretion",
    "vehicles": "competence.vehicules",
    "strength": "caracteristique.force",
    "agility": "caracteristique.agilite",
    "dexterity": "caracteristique.dexterite",
    "dodge": "defense.esquive",
    "toughness": "defense.robustesse",
    "fortitude": "defense.vigueur",
    "will": "defense.volonte",
    "initiative": "initiative",
}
OF_A_VEHICLE = {
    "speed": "caracteristique.vitesse",
    "dodge": "caracteristique.defense",
    "toughness": "caracteristique.robustesse",
}
LIVE = (
    *(f"system.{path}.total" for path in (*TOTALS.values(), *OF_A_VEHICLE.values())),
    *(f"system.vitesse.list.*.{key}" for key in ("rang", "selected")),
)


def read(sheet: Sheet, actor: Json) -> None:
    data = at(actor, "system")
    for name, path in (TOTALS | OF_A_VEHICLE if at(actor, "type") == "vehicule" else TOTALS).items():
        if at(data, f"{path}.total") is not None:
            sheet.bonuses[name] = number(data, f"{path}.total")
    for speed in entries(at(data, "vitesse.list")):
        if at(speed, "selected") is True and (rank := number(speed, "rang")):
            sheet.bonuses["speed"] = rank
    sheet.rerolls = max(0, number(data, "heroisme"))
