"""The points that a trainer gives to each of its moves."""
