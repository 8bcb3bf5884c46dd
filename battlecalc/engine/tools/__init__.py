"""The sums outside a battle's damage: catching, fleeing, stats, IVs, training and breeding."""
