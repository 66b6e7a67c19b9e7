"""The command line, as scripts rely on it."""

import json
import os
import subprocess

import pygame
import pytest

from game.commands.parser import build_parser
from game.documents import open_document
from game.halma import textfile
from tests.support import DATA, OPENING_ROWS, SAMPLES, command, finished, halma, run_process

PERFT = (DATA / "halma" / "perft.jsonl").read_text()
STEPS = SAMPLES / "format-1" / "steps.txt"
SIMULATE = ("simulate", "halma", "--seats")


@pytest.fixture
def opening(tmp_path):
    (tmp_path / "opening.txt").write_text(textfile.write(halma()))
    return tmp_path / "opening.txt"


def test_simulate_counts_wins_by_entrant_as_they_rotate_through_the_seats(parlour, tmp_path):
    arguments = ("random,greedy", "--games", 4, "--seed", 1, "--json", "--save", tmp_path / "out")
    status, output, messages = parlour(*SIMULATE, *arguments)
    matches = [open_document(path).match for path in sorted((tmp_path / "out").iterdir())]
    rounds = sum(match.result.rounds for match in matches) / 4
    expected = {"games": 4, "wins": [0, 4], "shared": 0, "capped": 0, "mean_rounds": rounds}
    assert (status, json.loads(output), messages) == (0, expected, "")
    assert [match.setup.players[0].kind for match in matches] == ["random", "greedy"] * 2


def test_simulate_prints_a_table_with_intervals(parlour):
    output = parlour(*SIMULATE, "greedy,random", "--map", "STAR", "--games", 2, "--seed", 1)[1]
    assert output.splitlines()[1].split() == ["1", "greedy", "2", "100.0%", "34.2%", "-", "100.0%"]


def test_simulate_counts_games_that_reach_the_round_limit(parlour):
    output = parlour(*SIMULATE, "random,random", "--set", "blocking=off", "--games", 1, "--json")[1]
    assert (json.loads(output)["capped"], json.loads(output)["mean_rounds"]) == (1, 300)


def test_a_seed_repeats_exactly_on_any_number_of_cores_and_with_no_display(tmp_path):
    environment = {k: v for k, v in os.environ.items() if "SDL" not in k and "PYGAME" not in k}
    environment.pop("DISPLAY", None)
    runs = []
    for jobs in (1, 2):
        arguments = ("easy,greedy,easy", "--games", 3, "--seed", 9, "--jobs", jobs, "--json")
        done = run_process(*SIMULATE, *arguments, "--save", jobs, cwd=tmp_path, env=environment)
        saved = [path.read_bytes() for path in sorted((tmp_path / str(jobs)).iterdir())]
        runs.append((json.loads(done.stdout), saved))
    assert runs[0] == runs[1]
    assert len(set(runs[0][1])) == 3


def test_masters_repeat_on_any_number_of_cores_too(tmp_path):
    arguments = ("diplomacy", "--seats", "master", "--set", "turns=1", "--games", 2, "--seed", 4)
    for jobs in (1, 2):
        run_process("simulate", *arguments, "--jobs", jobs, "--save", tmp_path / str(jobs))
    one, two = ([p.read_bytes() for p in sorted((tmp_path / n).iterdir())] for n in "12")
    assert one == two
    assert len(set(one)) == 2


def test_each_random_opening_is_played_from_both_sides(parlour, tmp_path):
    parlour(*SIMULATE, "easy,greedy", "--games", 4, "--opening", 4, "--save", tmp_path / "games")
    games = [open_document(path).match for path in sorted((tmp_path / "games").iterdir())]
    openings = [match.record().entries[:4] for match in games]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    assert [match.setup.players[0].kind for match in games] == ["easy", "greedy"] * 2


def test_check_reports_a_position(parlour, opening):
    facts = json.loads(parlour("check", opening, "--json")[1])
    expected = {"kind": "position", "game": "halma", "players": 2, "turn": 1, "rows": OPENING_ROWS}
    assert expected.items() <= facts.items()
    assert "2 players, 0 actions; Red to play" in parlour("check", opening)[1]


def test_check_warns_of_a_torn_line_on_standard_error(parlour, tmp_path):
    match = finished()
    (tmp_path / "a.parlour").write_bytes(match.record().encode()[:-9])
    status, output, messages = parlour("check", tmp_path / "a.parlour", "--json")
    facts = json.loads(output)
    assert (status, facts["actions"], facts["finished"]) == (0, match.step - 1, False)
    assert "cut off" in messages


def test_render_draws_the_step_asked_for_at_the_size_asked_for(parlour, tmp_path):
    pictures = []
    for step in ((), ("--step", 0), ("--step", 4)):
        outcome = parlour("render", STEPS, "--out", tmp_path / "a.png", "--size", "640x400", *step)
        assert outcome == (0, "", "")
        assert pygame.image.load(tmp_path / "a.png").size == (640, 400)
        pictures.append((tmp_path / "a.png").read_bytes())
    assert pictures[0] == pictures[2] != pictures[1]


@pytest.mark.parametrize("name", ["tiny.tmx", "star.parlour"])
def test_render_draws_maps_and_records_too(parlour, tmp_path, name):
    assert parlour("render", SAMPLES / "format-1" / name, "--out", tmp_path / "a.png")[0] == 0
    assert pygame.image.load(tmp_path / "a.png").size == (1920, 1080)


def test_perft_and_best_read_a_file(parlour, opening):
    assert parlour("halma", "perft", 3, opening) == (0, "85440\n", "")
    assert parlour("halma", "best", opening, "--level", "greedy")[1] in (
        "a3-c5\n",
        "b2-d4\n",
        "c1-e3\n",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_perft_answers_every_reference_line(encoding):
    done = run_process("halma", "perft", 2, input=PERFT.encode(encoding))
    expected = [json.loads(line)["perft"][1] for line in PERFT.splitlines()]
    assert list(map(int, done.stdout.split())) == expected


def test_best_answers_each_line_before_the_next_arrives_and_names_a_bad_one():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command("halma", "best", "--level", "greedy"), text=True, **pipes) as bot:
        print(
            json.dumps({"players": 2, "turn": 2, "rows": OPENING_ROWS}), file=bot.stdin, flush=True
        )
        assert bot.stdout.readline() in ("n16-l14\n", "o15-m13\n", "p14-n12\n")
        messages = bot.communicate('{"players": 2, "turn": 5}\n')[1]
    assert bot.returncode == 2
    assert messages.startswith("parlour: standard input, line 2: turn 5 is no seat")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "invalid choice"),
        (["--size", "big"], "a size such as 1280x720"),
        (["play", "chess"], "no game “chess”"),
        (["play", "halma", "--seats", "human,wizard"], "not “wizard”"),
        (["play", "halma", "--seats", ",".join(["easy"] * 7)], "1 to 6 seats, not 7"),
        (["play", "halma", "--map", "moon"], "no map “moon”"),
        (["play", "halma", "--set", "speed=9"], "no option “speed”"),
        (["play", "halma", "--set", "blocking"], "OPTION=VALUE"),
        (["open", "missing.parlour"], "missing.parlour: there is no such file"),
        (["check", "."], "a folder"),
        ([*SIMULATE, "human,easy"], "a machine in every seat"),
        ([*SIMULATE, "easy,easy", "--games", 0], "--games"),
        ([*SIMULATE, "easy,easy", "--think", "nan"], "--think"),
        ([*SIMULATE, "random,random", "--save", STEPS], "cannot be written"),
        (["render", STEPS, "--out", "a.bmp"], "must end in .png"),
        (["render", STEPS, "--out", "a.png", "--step", 5], "no step 5"),
        (["halma", "perft", "-1"], "DEPTH"),
        (["halma", "best", DATA / "halma" / "golden.parlour"], "already over"),
    ],
)
def test_bad_input_gets_status_2_and_one_line(parlour, arguments, cause):
    status, output, messages = parlour(*arguments)
    assert (status, output, messages.count("\n")) == (2, "", 1)
    assert cause in messages


@pytest.mark.parametrize(
    "line", ["--windowed --size 900x600 play halma", "play halma --windowed --size 900x600"]
)
def test_window_options_work_before_or_after_the_command(line):
    args = build_parser().parse_args(line.split())
    assert (args.windowed, args.size) == (True, (900, 600))
