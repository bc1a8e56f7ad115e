import pytest

from freecell_site.assets.bundler import joined, joined_styles


def test_each_module_comes_once_and_after_its_imports():
    sources = {
        "app/main.js": 'import { b } from "./b.js";\nimport * as c from "../c.js";\nMAIN',
        "app/b.js": 'import "../c.js";\nexport async function b() {}',
        "c.js": "export const one = 1;\nexport class Two {}",
    }
    script = joined("app/main.js", sources.__getitem__)
    assert script.count("const one") == 1
    assert script.index("class Two") < script.index("function b") < script.index("MAIN")
    assert "const c = { one, Two };" in script


@pytest.mark.parametrize("own", ["const KEY = 2;", "const [KEY] = [2];", "let { KEY } = f();"])
def test_only_a_module_with_a_private_name_that_another_has_gets_a_scope(own):
    sources = {
        "main.js": 'import { b } from "./b.js";\nimport { KEY } from "./a.js";\nconst mine = 3;',
        "a.js": "export const KEY = 1;",
        "b.js": f"{own}\nexport const b = KEY;",
    }
    scoped = f"const {{ b }} = (() => {{ {own} const b = KEY; return {{ b }}; }})();"
    script = " ".join(joined("main.js", sources.__getitem__).split())
    assert script == f"{scoped} const KEY = 1; const mine = 3;"


@pytest.mark.parametrize(
    "line",
    [
        "export let x = 1;",
        "export default 1;",
        "export const x = 1, y = 2;",
        'export const x = f("(", [1, 2]),\n  y = 2;',
        'import x from "./x.js";',
        'import { misspelt } from "./x.js";',
        'import * as all from "./x.js";\nall.misspelt();',
        'import "./main.js";',
        'import "./x.js";\nexport const x = 2;',
        'import "./x.js";\nconst later = () => import("./late.js");',
        "const later = (name) => import(name);",
        "const here = import.meta.url;",
        "const answer = await fetch();",
    ],
)
def test_a_form_that_joining_would_change_is_refused(line):
    sources = {"main.js": line, "x.js": "export const x = 1;", "late.js": 'import "./x.js";'}
    with pytest.raises(ValueError, match="cannot be joined"):
        joined("main.js", sources.__getitem__)


@pytest.mark.parametrize("value", ["[1, 2]", '"a, b"', "/a{1,}[,(]/", "(a, b) => {\n  a, b;\n}"])
def test_a_comma_inside_an_exports_value_is_no_second_export(value):
    assert joined("main.js", lambda name: f"export const x = {value};") == f"const x = {value};"


def test_aliases_and_later_imports_work_from_a_subfolder():
    sources = {
        "app/main.js": 'import { x as z } from "./ui/b.js";',
        "app/ui/b.js": 'export const x = () => import("./late.js");',
        "app/ui/late.js": "",
    }
    script = joined("app/main.js", sources.__getitem__)
    assert "const z = x;" in script
    assert 'import("./ui/late.js")' in script


def test_style_sheets_are_joined_in_order():
    sources = {"a/all.css": '@import "2.css";\n@import "1.css";', "a/1.css": "1", "a/2.css": "2"}
    assert joined_styles("a/all.css", sources.__getitem__) == "2\n1"


def test_a_sheet_from_a_subfolder_keeps_its_pictures():
    fixed = 'url(#ink) url("/z.svg") url("data:,")'
    sources = {
        "a/all.css": '@import "css/1.css";',
        "a/css/1.css": f'url("../backs/x.svg") url(y.svg) {fixed}',
    }
    sheet = joined_styles("a/all.css", sources.__getitem__)
    assert sheet == f'url("backs/x.svg") url("css/y.svg") {fixed}'


@pytest.mark.parametrize("path", ['"other.css" print', '"all.css"', '"../other.css"'])
def test_a_sheet_with_a_condition_a_cycle_or_a_way_out_is_refused(path):
    with pytest.raises(ValueError, match="cannot be joined"):
        joined_styles("a/all.css", lambda name: f"@import {path};")
