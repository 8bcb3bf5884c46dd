"""Reads another game's tables into a pack. No database.

`source_tree/` reads a decompilation and `game_file/` a cartridge's image. The modules beside them
hold what both do with what they have read. `dex.site_game` writes a pack into the site's tables.
"""
