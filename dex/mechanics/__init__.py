"""What each effect of a move, an ability or an item is. No Django.

The calculator, the knock-out odds, the battle, the tools and the Pokédex all read these tables.
How an effect plays out in a battle is the engine's business.
"""
