"""Requests generated from the OpenAPI document. `SCHEMATHESIS_EXAMPLES` makes the run longer."""

import os

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from calcsite import openapi
from calcsite.wsgi import application
from dex.catalog.shipped import shipped_catalog

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", 4))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(openapi.with_examples(shipped_catalog()))


@pytest.fixture(autouse=True)
def _one_connection(db, little_work):
    """As Django's test client does, since the test is one transaction."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def send(case):
    # Its WSGI client asks for gzip, and cannot read it.
    response = case.call(app=application, headers={"Accept-Encoding": "identity"})
    case.validate_response(response, checks=CHECKS)


def near_the_example(case, example, kept):
    """Generated slugs name nothing, so these few values on a real request reach further."""
    field = "body" if case.method == "POST" else "query"
    values = getattr(case, field)
    if isinstance(values, dict):
        others = [(name, value) for name, value in values.items() if name not in example]
        setattr(case, field, dict(example) | dict(others[:kept]))
    return case


@pytest.mark.parametrize(
    ("endpoint", "method"),
    [
        pytest.param(each, method, id=f"{method} {each.path}")
        for each in openapi.endpoints()
        for method in each.route.methods
    ],
)
def test_no_500_and_no_reply_outside_the_schema(schema, endpoint, method):
    operation = schema[endpoint.path][method]
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(cases, st.integers(0, 4))
    def check(case, kept):
        send(case)
        send(near_the_example(case, endpoint.route.form.example, kept))

    check()
