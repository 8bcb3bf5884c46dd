from urllib.parse import parse_qsl

from hypothesis import given
from hypothesis import strategies as st

from dex.web.query import parse_query

PIECES = ("a", "é", "&", "=", "+", "%", "%2B", "%25", "%26", "%3D", "%C3", "%A9", "26")


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_a_query_is_read_as_the_standard_library_reads_it(query):
    assert parse_query(query) == dict(parse_qsl(query, keep_blank_values=True))
