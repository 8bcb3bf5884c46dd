from dex.catalog import Index
from dex.records import Named


def test_a_name_that_two_records_share_finds_one_however_it_is_spelled():
    renamed, original = Named(slug="pound", name="Slam"), Named(slug="slam", name="SLAM")
    index = Index([renamed, original])
    assert {index.find(text) for text in ("Slam", "SLAM", "s-lam")} == {original}
