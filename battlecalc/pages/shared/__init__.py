"""What several pages share: a side, a team and the field, with their inputs and wording."""
