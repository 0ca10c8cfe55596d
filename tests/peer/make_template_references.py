"""Writes tests/references/templates.json: small templates, and what transformers' Jinja makes of them.

Usage: tests/peer/run make_template_references.py
"""

import json
from pathlib import Path

from transformers.utils.chat_template_utils import _compile_jinja_template

VARIABLES = {
    "messages": [
        {"role": "system", "content": " Be brief.\u00a0\n"},
        {"role": "user", "content": 'Größe 語 it\'s "x"'},
        {"role": "assistant", "content": "<t>a</t>b</t> c", "calls": [{"n": 1, "f": 0.5, "on": True, "no": None}]},
    ],
    "nothing": None,
}
TEMPLATES = [
    "a\n  {% if true %}\n b\n\t{% endif %}\nc\n",
    "a  {% if true %}  b {%- endif -%} \n c {{- 1 }} \n {{ 2 -}} \n d {#- no -#} e\n  {# no #}\nf\n "
    "{%+ if 1 +%}\ng{% endif %}",
    "a\r\nb{{ 'c\\n\\t\\\\\\'\\x41\\u00e9\\d' \"}}\" }}{{ {'a': {'b': 1}} }}\n\n",
    "{{ 1 + 2 * 3 - -4 }} {{ 7 // 2 }} {{ -7 // 2 }} {{ -7 % 3 }} {{ 7 / 2 }} {{ 2 ** 3 }} {{ 4 / 2 }} "
    "{{ 1e-5 }} {{ 1.5e16 }}",
    "{{ 'a' ~ 1 ~ none ~ missing }} {{ 'ab' * 2 }} {{ [1] + [2] }} {{ 'a' + ' b ' | trim + 'c' }} {{ true + 1 }}",
    "{{ 1 < 2 < 3 }} {{ 1 < 3 < 2 }} {{ 'a' < 'b' }} {{ 1 == 1.0 }} {{ 2 >= 2 }} {{ [1] != [1] }} "
    "{{ missing == none }}",
    "{{ 'a' in 'cat' }} {{ 'role' in messages[0] }} {{ 2 not in [1] }} {{ not 1 in [1] }} {{ 'x' in ('x', 'y') }}",
    "{{ 0 or 'b' }} {{ 1 and [] }} {{ 'a' if 0 }}|{{ 'a' if 0 else 'b' if 1 else 'c' }} "
    "{{ not missing and not nothing }}",
    "{{ messages }} {{ messages[-1].calls.0.f }} {{ messages[9] }} {{ nothing.a }} {{ ['\\x7f\\u200b\\n'] }}",
    "{{ messages[1].content[2:7] }} {{ messages[1].content[-5] }} {{ [1,2,3,4][::-1] }} "
    "{{ [1,2,3,4][-9:9:2] }} {{ 'abc'[:-1] }}",
    "{{ messages | tojson }} {{ messages[2] | tojson(indent=2) }} "
    "{{ {'b': [], 'a': {}} | tojson(indent=1, sort_keys=true) }}",
    "{{ messages[1] | tojson(ensure_ascii=true, separators=(',', ':')) }}",
    "{% set c = messages[2].content %}{{ c.split('</t>') }} {{ c.split('</t>', 1) }} {{ ' a  b\\n'.split() }} "
    "{{ c.strip('<c ') }}",
    "[{{ messages[0].content | trim }}] [{{ messages[0].content.lstrip() }}] [{{ messages[0].content.rstrip('\\n') }}]",
    "{{ 'ab'.startswith(('x', 'a')) }} {{ 'ab'.endswith('a') }} {{ 'aXbX'.replace('X', '') }} "
    "{{ 'größe' | upper }} {{ 'aB' | capitalize }}",
    "{{ messages[1].content | length }} {{ messages | length }} {{ missing | length }} "
    "{{ missing | default('d') }} {{ '' | default('d', true) }}",
    "{{ messages | map(attribute='role') | join(', ') }} "
    "{{ messages | selectattr('role', 'equalto', 'user') | list | length }}",
    "{{ messages | rejectattr('calls') | map(attribute='role') | map('upper') | list }} "
    "{{ [1, 2, 3] | reject('odd') | first }} {{ 'ab' | last }}",
    "{% for k, v in {'b': 1, 'A': 2} | dictsort %}{{ k }}{{ v }}{% endfor %} "
    "{% for k, v in messages[0].items() %}{{ k }}{% endfor %}",
    "{{ messages[0].get('x') }} {{ messages[0].get('x', 1) }} {{ messages[0].keys() | list }} "
    "{{ '12' | int + 1 }} {{ ['b', 'A'] | sort }}",
    "{% for v in [1, 1.5, true, 'a', [], {}, none, missing] %}{{ v is number }}{{ v is string }}{{ v is iterable }}"
    "{{ v is mapping }}{{ v is none }}{{ v is defined }}{{ v is boolean }}{{ v is not sequence }}"
    "{{ v is true }} {% endfor %}",
    "{% for m in messages if m.role != 'user' %}{{ loop.index }}{{ loop.index0 }}{{ loop.first }}{{ loop.last }}"
    "{{ loop.length }}{{ loop.revindex }}{{ loop.previtem is defined }} {% endfor %}"
    "{% for m in [] %}a{% else %}b{% endfor %}",
    "{% for i in range(1, 20, 2) %}{% if i == 3 %}{% continue %}{% elif i > 7 %}{% break %}{% else %}{{ i }}"
    "{% endif %}{% endfor %}",
    "{% set a = 1 %}{% set ns = namespace(b=1) %}{% for i in range(2) %}{{ a }}{% set a = a + 1 %}"
    "{% set ns.b = ns.b + a %}"
    "{% endfor %}{{ a }}{{ ns.b }}{% if 1 %}{% set a, c = 5, 6 %}{% endif %}{{ a }}{{ c }}",
    "{% macro f(n, s='-') %}{{ n }}{% if n %}{{ s }}{{ f(n - 1, s=s) }}{% endif %}{% endmacro %}"
    "{{ f(2) | upper }}{{ f(1, '+') }}",
    "{% set block %} a {{ 1 }} {% endset %}{{ block | trim }}{% generation %}b{% endgeneration %}",
    "{{ ['b', 'a', 'B'] | sort(reverse=true) }} {{ ['b', 'a', 'B'] | sort(case_sensitive=true) }} "
    "{{ messages | sort(true, attribute='role') | map(attribute='role') | list }} "
    "{{ {'a': 2, 'b': 1} | dictsort(by='value') | map('first') | list }}",
    "{% macro f(a, b, c=3) %}{{ a }}{{ b }}{{ c }}{% endmacro %}{{ f(*[1, 2]) }} {{ f(1, **{'c': 5, 'b': 4}) }} "
    "{{ dict(messages[0], role='x').role }}",
    "{{ '1.5' | float + 1 }} {{ 2 | float }} {{ 'x' | float }} {{ [1, 2, 1] | unique | list }} "
    "{{ false is sameas false }} {{ 0 is sameas false }}",
    "{{ raise_exception('Roles must alternate') }}",
    "{{ missing.role }}",
    "{{ 'a' + 1 }}",
    "{{ 'a' + missing }}",
    "{% if 1 %}",
    "{{ 1 ",
    "{% for a in nothing %}{% endfor %}",
    "{{ 1 | nonsense }}",
]


def rendered(source):
    try:
        return _compile_jinja_template(source).render(**VARIABLES)
    except Exception:  # noqa: BLE001 - Python's own errors pass through Jinja.
        return None


if __name__ == "__main__":
    path = Path(__file__).resolve().parent.parent / "references" / "templates.json"
    cases = [[source, rendered(source)] for source in TEMPLATES]
    path.write_text(json.dumps({"variables": VARIABLES, "cases": cases}, indent=1) + "\n")
