"""What a visitor can do to a playthrough. Each action changes it in place.

Their fields are the inputs of the page's forms, as text.
"""

from battlecalc.playthrough.actions import editing, fought, pokemon, run, team

AnyAction = (
    run.Look
    | run.TakeSave
    | run.TakeExample
    | run.Trust
    | run.SetUp
    | run.SetRules
    | run.Clauses
    | run.Beat
    | fought.Fought
    | run.SetItem
    | run.SetTutors
    | pokemon.Meet
    | pokemon.Reopen
    | pokemon.AddSets
    | pokemon.SetFate
    | pokemon.Identify
    | pokemon.Remove
    | editing.Edit
    | editing.Rewrite
    | editing.SetLevel
    | team.SetTeam
    | team.Raise
    | team.PutIn
    | team.TakeOut
    | team.Lead
    | team.Evolve
    | team.Teach
    | team.Hold
    | team.Prepare
)
