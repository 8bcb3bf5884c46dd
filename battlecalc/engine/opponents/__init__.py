"""Who chooses for a side: the cartridge's trainers, Limbo's tiers, or a line of play."""
