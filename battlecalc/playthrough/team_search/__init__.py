"""Pick a team for me: estimates propose teams, rollouts decide, and plans give the figures."""
