"""Actors as the game systems keep them, and a small world for the stand-in. Only a live actor has `derived`."""

MASTERMINDS = "mutants-and-masterminds-3e"
HOSTILE = "<img src=x> [[1d6]] @UUID[Actor.a]"
AREA = {"x": 400, "y": 400, "width": 3200, "height": 2000, "grid": 100, "vision": True}
USERS = [
    {"_id": "gm", "name": "Gamemaster", "role": 4},
    {"_id": "ana", "name": "Ana", "role": 1, "character": "mara"},
    {"_id": "impostor", "name": "GM", "role": 1},
    {"_id": "aide", "name": "Aide", "role": 3},
]


def skill(name, sides, modifier=0, swid=None):
    return {"type": "skill", "name": name, "system": {"swid": swid, "die": {"sides": sides, "modifier": modifier}}}


def savage(name, *items, type="character", **system):
    attributes = {"agility": {"die": {"sides": 8, "modifier": 0}}}
    return {"name": name, "type": type, "items": list(items), "system": {"attributes": attributes, **system}}


def ship(name, **system):
    return {"name": name, "type": "vehicle", "system": {"handling": 1, "driver": {"skill": "Boating"}, **system}}


MARA = savage(
    "Mara",
    skill("Navegar", 10, 1, swid="boating") | {"_id": "boating"},
    skill("Notice", 6),
    {"type": "edge", "name": "Level Headed", "system": {}},
    bennies={"value": 2, "max": 3},
)
PIKE = savage("Pike", skill("Boating", 4), skill("Shooting", 8), type="npc", initiative={"hasQuick": True})
GULL = ship(
    "Gull",
    topspeed={"value": 12},
    crew={"members": [{"uuid": "Actor.pike", "role": "gunner"}, {"uuid": "Actor.mara", "role": "operator"}]},
)
# That system derives its totals, so the stored data lacks them.
HERO_TOTALS = {
    "competence": {"athletisme": {"total": 7}, "perception": {"total": "5"}},
    "defense": {"esquive": {"total": 8}, "robustesse": {"total": 6}},
    "initiative": {"total": 4},
}
HERO = {
    "name": "Mara",
    "type": "personnage",
    "system": {"heroisme": 1, "vitesse": {"list": {"base": {"rang": 0}, "vol": {"rang": 5, "selected": True}}}},
    "derived": HERO_TOTALS,
}
ROGUE = {
    "name": "Mara",
    "type": "character",
    "items": [
        {"_id": "class", "type": "class", "name": "Rogue", "system": {"levels": 5}},
        {"_id": "feat", "type": "feat", "name": "Ruse", "system": {"identifier": "cunning-action"}},
    ],
    "system": {
        "abilities": {"con": {"value": 14}, "dex": {"value": 16}},
        "skills": {"ste": {"value": 2}, "prc": {"value": 1}},
        "attributes": {"movement": {"walk": "", "units": "ft"}, "exhaustion": 0},
    },
    # Her belt, boots and cloak are in none of the stored numbers.
    "derived": {
        "abilities": {"con": {"value": 19, "mod": 4, "save": {"value": 5}}, "dex": {"mod": 3}},
        "skills": {"ste": {"total": 11}, "prc": {"total": 3, "passive": 18}},
        "attributes": {"movement": {"walk": 40}, "init": {"total": 8}},
    },
}
RANGER = {
    "name": "Mara",
    "type": "character",
    "system": {"skills": {"athletics": {"rank": 2}}, "resources": {"heroPoints": {"value": 2}}},
    "derived": {
        "skills": {"athletics": {"totalModifier": 13, "value": 13}, "sailing-lore": {"totalModifier": 7}},
        "saves": {"reflex": {"totalModifier": 12}},
        "perception": {"totalModifier": 11},
        "movement": {"speeds": {"land": {"value": 30}}},
    },
}
HEROES = {MASTERMINDS: HERO, "dnd5e": ROGUE, "pf2e": RANGER}


def overlaid(stored, derived):
    if not isinstance(stored, dict) or not isinstance(derived, dict):
        return derived
    return stored | {key: overlaid(stored.get(key), one) for key, one in derived.items()}


def documents(system):
    """Ana plays the token "hers". The GM has a second token, a bystander and a Drawing, and the scene has a wall."""
    actors = {"mara": MARA, "pike": PIKE, "gull": GULL} if system == "swade" else {"mara": HEROES[system]}
    name, actor = ("Gull", "gull") if system == "swade" else ("Mara", "mara")
    scene = {"width": AREA["width"], "height": AREA["height"], "grid": 100, "padding": 400, "walls": [750]}
    hers = {"name": name, "actorId": actor, "texture": {"src": "art/teal.svg"}}
    return [
        *(
            ("Actor", None, {"_id": id, "img": None, "ownership": {"ana": 0 if id == "pike" else 3}, **data})
            for id, data in actors.items()
        ),
        ("Scene", None, {"_id": "docks", **scene}),
        ("Scene", None, {"_id": "inn", **scene}),
        ("Token", "docks", {"_id": "hers", "x": 500, "y": 500, **hers}),
        ("Token", "docks", {"_id": "foe", "x": 500, "y": 700, "name": HOSTILE, "texture": {"src": "missing.webm"}}),
        ("Token", "docks", {"_id": "bystander", "x": 500, "y": 900, "name": "Bystander"}),
        ("Drawing", "docks", {"_id": "sign", "text": "Docks", "shape": {"type": "r", "width": 200, "height": 80}}),
    ]
