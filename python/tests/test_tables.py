"""Table files, and sharing them between processes."""

import multiprocessing
import pickle
from functools import partial
from pathlib import Path

import pytest

import tilebase

TWO_BY_FIVE = "1 2 3 4 5/6 7 0 8 9"


@pytest.fixture
def path(tmp_path: Path) -> Path:
    return tilebase.generate("3x3", tmp_path / "3x3.tbl", threads=1)


def test_a_table_is_needed_only_for_every_distance(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("TILEBASE_DIR", str(tmp_path))
    tables = tilebase.Table()
    assert (tables.distance(TWO_BY_FIVE), tables.distance("1 2 3 4/5 6 7 8/9 10 0 11")) == (2, 1)
    with pytest.raises(FileNotFoundError, match=r'tilebase\.generate\("3x4"\)'):
        tables.depth_counts(size="3x4")
    assert not list(tmp_path.iterdir())


def test_a_table_is_found_once_generated(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("TILEBASE_DIR", str(tmp_path))
    tables = tilebase.Table()
    assert tables.distance(TWO_BY_FIVE) == 2
    assert tilebase.generate((5, 2)) == tmp_path / "2x5.tbl"
    (tmp_path / "2x5.tbl").write_bytes(b"no table")
    with pytest.raises(tilebase.TableError):
        tables.distance(TWO_BY_FIVE)


def test_a_table_pickles_as_its_absolute_path(path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(path.parent)
    pickled = pickle.dumps(tilebase.Table(path.name))
    monkeypatch.chdir(path.parent.parent)
    table = pickle.loads(pickled)
    assert len(pickled) < 1000
    assert (table.path, repr(table)) == (path, f"Table({str(path)!r})")
    assert table.distance("867254301") == 31


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_worker_processes(path: Path, method: str) -> None:
    boards = tilebase.scramble(20, distance=17)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(tilebase.distance, boards) == [17] * 20
        assert pool.map(tilebase.Table(path).distance, boards) == [17] * 20
        assert {grade.remaining for grade in pool.map(partial(tilebase.check, moves=""), boards)} == {17}
        assert len(set(map(tuple, pool.map(tilebase.scramble, [5] * 8, chunksize=1)))) == 8
        with pytest.raises(tilebase.TableError):
            pool.apply(tilebase.Table, [__file__])


def test_a_named_table_serves_its_own_size_only(path: Path) -> None:
    with pytest.raises(ValueError, match="the table is for 3x3 but the board is 2x3"):
        tilebase.Table(path).distance("412/503")


def test_unusable_files(path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="absent"):
        tilebase.Table(path.with_name("absent"))
    damaged = bytearray(path.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    path.write_bytes(damaged)
    with pytest.raises(tilebase.TableError, match="damaged"):
        tilebase.Table(path).scramble_pairs(distance="max")


def test_generate_spares_other_files(tmp_path: Path) -> None:
    notes = tmp_path / "notes.txt"
    notes.write_text("keep me")
    with pytest.raises(FileExistsError, match="force=True"):
        tilebase.generate("2x2", notes)
    assert notes.read_text() == "keep me"
    assert tilebase.Table(tilebase.generate("2x2", notes, force=True)).distance("12/.3") == 1


def test_the_multi_tile_metric(tmp_path: Path) -> None:
    assert [tilebase.distance("867254301", metric=metric) for metric in ("single", "multi")] == [31, 20]
    assert tilebase.next_moves("123456.78", metric="multi") == ["rr"]
    assert tilebase.distances(["123456789abc0def"], metric="multi").tolist() == [1]
    with pytest.raises(tilebase.Undecided):
        tilebase.distance("fe169b4c0a73d852", metric="multi", effort=0)
    assert tilebase.distances(["123456.78"], metric="multi").tolist() == [1]
    path = tilebase.generate("3x3", tmp_path / "multi.tbl", metric="multi")
    table = pickle.loads(pickle.dumps(tilebase.Table(path, metric="multi")))
    assert table.check("123456.78", moves="rr").played == 1
    with pytest.raises(ValueError, match="for the multi metric"):
        tilebase.Table(path)
    with pytest.raises(ValueError, match="for the multi metric"):
        table.distance("123456.78", metric="single")


def test_a_table_that_has_just_been_written_is_used(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEBASE_DIR", str(tmp_path))
    table = tilebase.Table()
    assert table.distance("12/3.") == 0
    # Only the file can give an error, and the built-in table never does.
    path = tilebase.generate("2x2")
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(tilebase.TableError):
        table.distance("12/3.")


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="it reads what is mapped")
def test_generate_lets_go_of_a_table_first_as_windows_needs(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("TILEBASE_DIR", str(tmp_path))
    path, other = str(tilebase.generate("2x3")), tilebase.Table()
    assert tilebase.distance("123/4.5") == other.distance("123/4.5") == 1
    assert path in Path("/proc/self/maps").read_text()
    tilebase.generate("2x3")
    assert path not in Path("/proc/self/maps").read_text()
    assert other.distance("123/4.5") == 1
