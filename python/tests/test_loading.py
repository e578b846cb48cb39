"""The program's CSV and JSON Lines load in the usual readers, even where an odd row comes late."""

import csv
import json
import re
import subprocess
from pathlib import Path

import duckdb
import pandas as pd
import polars as pl
import pytest

ROOT = Path(__file__).parents[2]
PLAIN = 30_000

BATCH = "batch --target standard --input-format csv"
CHECK = "check --input - --target standard --input-format csv"
# A job, its plain row, and its odd ones. The fields are start, moves and note.
JOBS = [
    (f"{BATCH} --keep-going", "123.46758,,", ["1234567.7,,", '"1,2?",,', "21345678.,,"]),
    (f"{BATCH} --solve --details", "123.46758,,", ["12345678.,,", "21345678.,,", "8672543.1,,"]),
    (f"{BATCH} --estimate --solve --keep-going", "123.46758,,", ["21345678.,,", "?,,"]),
    (f"{BATCH} --keep note", "123.46758,,easy", ['123.46758,,"a, ""b""\nc"']),
    (CHECK, "123.46758,rdr,", ["123.46758,rlrdr,", "123.46758,banana,"]),
    (
        f"{CHECK} --details --max-moves 4 --keep-going",
        "123.46758,rdr,",
        ["123.46758,rlrdr,", "123.46758,l,", "?,,"],
    ),
    ("scramble --count 30000 --seed 1 --solve --details", "", []),
    ("export --solve", "", []),
    ("stats", "", []),
]


@pytest.fixture(scope="module")
def write(tmp_path_factory):
    # The program as the Rust tests build it, since `cargo run` has other features and would build it again.
    build = ["cargo", "test", "--no-run", "--quiet", "--message-format", "json"]
    built = map(json.loads, subprocess.check_output(build, cwd=ROOT).splitlines())
    program = next(
        part["executable"]
        for part in built
        if part.get("executable") and not part["profile"]["test"] and part["target"]["kind"] == ["bin"]
    )

    def write(job, form, plain, odd):
        path = tmp_path_factory.mktemp("out") / f"out.{form}"
        rows = "\n".join(["start,moves,note", *[plain] * PLAIN, *odd, ""])
        with path.open("wb") as out:
            command = [program, *job.split(), "--format", form]
            done = subprocess.run(command, cwd=ROOT, input=rows.encode(), stdout=out, check=False)
        assert done.returncode in (0, 1, 2)
        return path

    return write


def rows_of(table):
    if isinstance(table, pd.DataFrame):
        return table.astype(object).where(table.notna(), None).to_numpy().tolist()
    return table.rows() if isinstance(table, pl.DataFrame) else table.fetchall()


def texts(rows):
    """Values as CSV has them, since a reader may choose another type for a column that begins empty."""

    def text(value):
        if isinstance(value, bool):
            return json.dumps(value)
        return "" if value is None else str(int(value) if isinstance(value, float) else value)

    return [[text(value) for value in row] for row in rows]


def written(path):
    with path.open(newline="") as file:
        if path.suffix == ".csv":
            return list(csv.reader(file))[1:]
        return texts(json.loads(line).values() for line in file)


def recipe(words, path):
    """The table that the manual's line with these words gives."""
    manual = (ROOT / "docs/commands.md").read_text()
    (line,) = [line for line in re.findall(r"^(?:pl|duckdb)\..*", manual, re.MULTILINE) if words in line]
    return eval(line.replace(path.name, path.as_posix()))


@pytest.mark.parametrize(("job", "plain", "odd"), JOBS)
def test_csv_needs_no_option(write, job, plain, odd):
    path = write(job, "csv", plain, odd)
    expected = written(path)
    assert len(expected) == PLAIN + len(odd) if odd else len(expected) > 30
    for table in pd.read_csv(path), pl.read_csv(path), duckdb.read_csv(path):
        assert texts(rows_of(table)) == expected, type(table)


@pytest.mark.parametrize(("job", "plain", "odd"), JOBS)
def test_json_lines_need_a_whole_look_only_where_a_field_begins_empty(write, job, plain, odd):
    path = write(job, "jsonl", plain, odd)
    expected = written(path)
    assert len(expected) == PLAIN + len(odd) if odd else len(expected) > 30
    tables = [
        pd.read_json(path, lines=True),
        recipe("pl.read_ndjson", path),
        recipe("duckdb.read_json", path),
    ]
    if "--keep-going" not in job:
        tables += [pl.read_ndjson(path), duckdb.read_json(path)]
    for table in tables:
        assert texts(rows_of(table)) == expected, type(table)


@pytest.mark.parametrize("plain", ["1234567.8,,", "1.2453786,,"])
def test_tiles_as_moves_stay_text(write, plain):
    path = write(f"{BATCH} --solve --notation numbers", "csv", plain, ["8672543.1,,", "12345678.,,"])
    for table in recipe("pl.read_csv", path), recipe("duckdb.read_csv", path):
        rows = rows_of(table)
        assert texts(rows) == written(path)
        assert rows[-1][-1] == ""


def test_no_moves_are_not_no_value(write):
    path = write(f"{BATCH} --solve --keep-going", "csv", "123.46758,,", ["12345678.,,", "?,,"])
    assert pl.read_csv(path).select("distance", "moves").tail(2).rows() == [(0, ""), (None, None)]
