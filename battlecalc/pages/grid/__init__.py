"""The match-up grid."""
