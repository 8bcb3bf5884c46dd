"""Spanish names for GO's species, whose forms follow the name in brackets. No Django."""

import re

_NOTE = re.compile(r" \(([^()]*)\)")

# fmt: off
_FORMS = {
    "Shadow": "Oscuro", "Alolan": "Alola", "Galarian": "Galar", "Hisuian": "Hisui",
    "Paldean": "Paldea", "Primal": "Primigenio", "Female": "Hembra", "Male": "Macho",
    "Incarnate": "Avatar", "Therian": "Tótem", "Origin": "Origen", "Altered": "Modificada",
    "Plant": "Planta", "Sandy": "Arena", "Trash": "Basura", "Standard": "Normal",
    "Average": "Mediano", "Large": "Grande", "Small": "Pequeño", "Super": "Extragrande",
    "Hero": "Guerrero Avezado", "Crowned Sword": "Espada Suprema",
    "Crowned Shield": "Escudo Supremo", "5th Anniversary": "5.º aniversario", "Flying": "Vuelo",
    "Horizons": "Horizontes", "Libre": "Enmascarada", "Pop Star": "Superstar",
    "Rock Star": "Roquera", "Shaymin Scarf": "Bufanda de Shaymin", "Aqua": "Acuática",
    "Blaze": "Ardiente", "Combat": "Combatiente", "Armored": "Acorazado", "Rainy": "Lluvia",
    "Snowy": "Nieve", "Sunny": "Sol", "Attack": "Ataque", "Defense": "Defensa",
    "Speed": "Velocidad", "Overcast": "Encapotado", "Sunshine": "Soleado", "Fan": "Ventilador",
    "Frost": "Frío", "Heat": "Calor", "Mow": "Corte", "Wash": "Lavado", "Land": "Tierra",
    "Sky": "Cielo", "Black": "Negro", "White": "Blanco", "Ordinary": "Habitual",
    "Resolute": "Brío", "Aria": "Lírica", "Burn": "PiroROM", "Chill": "CrioROM",
    "Douse": "HidroROM", "Shock": "FulgoROM", "Shield": "Escudo", "10% Forme": "Forma 10 %",
    "50% Forme": "Forma 50 %", "Complete Forme": "Forma Completa", "Unbound": "Desatado",
    "Baile": "Apasionado", "Pa'u": "Plácido", "Pom-Pom": "Animado", "Sensu": "Refinado",
    "Dusk": "Crepuscular", "Midday": "Diurno", "Midnight": "Nocturno",
    "Dawn Wings": "Alas del Alba", "Dusk Mane": "Melena Crepuscular", "Full Belly": "Saciada",
    "Rapid Strike": "Estilo Fluido", "Single Strike": "Estilo Brusco", "Curly": "Curvada",
    "Droopy": "Lánguida", "Stretchy": "Recta",
}
# fmt: on


def split_name(name: str) -> tuple[str, list[str]]:
    """`Marowak (Alolan) (Shadow)` as `Marowak` and its two notes."""
    return _NOTE.sub("", name), _NOTE.findall(name)


def spanish_species_name(name: str) -> str:
    return _NOTE.sub(lambda note: f" ({_FORMS.get(note[1], note[1])})", name)
