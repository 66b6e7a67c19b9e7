import io
import json
import sys

import pytest

from tests.support import DATA, ROOT

OUTSIDE = ROOT.parent / "shared" / "outside" / "xrules" / "cases.jsonl"
HISTORY, TURN = '[2,0,"white","A",0,0]', '[["white",4,0,0,1],4,2]'


@pytest.fixture
def harness(parlour, monkeypatch):
    def run(name, text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return parlour("tsuro", name)

    return run


def verdicts(answered):
    assert answered[::2] == (0, "")
    return [json.loads(line) for line in answered[1].splitlines()]


def test_xrules_matches_the_reference_turns(harness):
    for case in map(json.loads, (DATA / "tsuro" / "turns.jsonl").read_text().splitlines()):
        assert verdicts(harness("xrules", json.dumps(case["input"]))) == case["expect"]


@pytest.mark.skipif(not OUTSIDE.exists(), reason="other people’s tests are not part of the project")
def test_xrules_matches_other_teams_tests(harness):
    for case in map(json.loads, OUTSIDE.read_text().splitlines()):
        assert verdicts(harness("xrules", case["input"])) == case["expect"]


@pytest.mark.parametrize("number", range(1, 6))
def test_our_own_rule_tests(parlour, number):
    folder = ROOT / "tests" / "rules-tests"
    expected = (folder / f"{number}-out.json").read_text()
    assert parlour("tsuro", "xrules", folder / f"{number}-in.json") == (0, expected, "")


@pytest.mark.parametrize("form", ["[{0},{1}]", "[{0}]\r\n{1}", "{0} {1}", "\ufeff{0}{1}\n"])
def test_xrules_takes_one_array_an_array_and_a_turn_or_a_bare_stream(harness, form):
    assert harness("xrules", form.format(HISTORY, TURN)) == (0, '"illegal"\n', "")


def test_xboard_says_where_each_avatar_is_or_what_became_of_it(harness):
    placements = [[4, 0, "blue", "B", 0, 0], [4, 0, "green", "A", 2, 0], ["blue", 2, 0, 1, 0]]
    placements[1][3] = "H"
    placements += [[2, 0, "red", "A", 5, 0], ["red", 34, 0, 5, 1], [2, 90, "black", "G", 0, 5]]
    assert verdicts(harness("xboard", json.dumps(placements))) == [
        [
            ["white", " never played"],
            ["black", 2, 90, "D", 0, 5],
            ["red", " exited"],
            ["green", " collided"],
            ["blue", " collided"],
        ]
    ]


def test_xref_plays_the_names_as_dumb(harness):
    answer = harness("xref", '["Zoë", "Bo", "Al", "Cy"]')
    assert verdicts(answer) == [{"winners": [["Bo"]], "losers": ["Al", "Cy", "Zoë"]}]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("xrules", f"[{HISTORY},\n{TURN}", "line 2: this is not valid JSON"),
        ("xrules", f"{HISTORY}\n{TURN.replace('4,0', '35,0')}", "line 2: unknown tile"),
        ("xrules", HISTORY.replace("white", "mauve") + TURN, "unknown color"),
        ("xrules", f'{HISTORY} ["white",4,0,0,0] {TURN}', "two tiles are placed on (0, 0)"),
        ("xrules", HISTORY, "no turn to judge"),
        ("xboard", HISTORY.replace("2,0", "2,45"), "unknown rotation"),
        ("xboard", HISTORY.replace("0,0]", "0,10]"), "off the board"),
        ("xboard", '{"tile": 2}', "expected [tile"),
        ("xboard", "[" * 100_000, "too deep"),
        ("xref", '["Al", "Bo"]', "three to five"),
        ("xref", '["Al", "Bo", "al"]', "both called"),
        ("xref", "", "one array of names"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_input_gets_one_line_with_its_cause(harness, name, text, cause):
    status, output, message = harness(name, text)
    assert (status, output, message.count("\n")) == (2, "", 1)
    assert cause in message
