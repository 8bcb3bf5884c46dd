"""What the tools share: catching, fleeing, stats, IVs, EVs and breeding."""
