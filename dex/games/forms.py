"""Deoxys, whose form is decided by the cartridge that it is in. No Django."""

DEOXYS_FORMS = {
    "ruby": "deoxys",
    "sapphire": "deoxys",
    "emerald": "deoxys-speed",
    "firered": "deoxys-attack",
    "leafgreen": "deoxys-defense",
}
