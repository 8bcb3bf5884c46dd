import re

from calcsite.scripts import scripts


def test_what_a_module_imports_is_preloaded_at_any_depth():
    tags = scripts("choices", "picker")
    assert re.findall(r'src="/static/js/(\w+)', tags) == ["choices", "picker"]
    preloaded = re.findall(r'modulepreload" href="/static/js/(\w+)', tags)
    assert {"preferences", "storage"} <= set(preloaded)
    assert "picker" not in preloaded
