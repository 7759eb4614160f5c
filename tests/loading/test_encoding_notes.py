"""A file that is not Unicode is never read in silence."""

import io

import pytest

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.loading import load
from fatum_tui.loading.cache import load_cached
from tests.loading.helpers import problems_of, source

POLISH = source(scene="text: „Teraz” wejdź do środka.").encode("cp1250")
RUSSIAN = source(scene="text: Это пещера дракона.").encode("cp1251")
DAMAGED = source(scene="title: Le café\ntext: Un été à Paris.").encode().replace("à".encode(), b"\xe0")


def saved(folder, data):
    (folder / "adventure.yaml").write_bytes(data)
    return folder


@pytest.mark.parametrize(
    ("data", "place", "words"),
    [
        (POLISH, (11, 19), ['read as Windows-1252, which gives "wejdŸ"']),
        (source(scene="text: It’s dark.").encode("cp1252"), (11, 11), ['gives "It’s"']),
        (RUSSIAN, (11, 11), ['gives "Ýòî"', "another script, such as Windows-1251"]),
        (DAMAGED, (12, 18), ["is UTF-8, but the character here is damaged", 'gives "cafÃ©"']),
    ],
)
def test_the_warning_names_the_cause_and_the_fix(tmp_path, data, place, words):
    [warning] = load(saved(tmp_path, data)).warnings
    assert (warning.code, warning.source[1:]) == ("encoding", place)
    assert all(each in warning.message for each in [*words, "Save the file as UTF-8"])


def test_damage_is_found_in_a_file_that_cannot_be_read_at_all(tmp_path):
    [problem] = problems_of(saved(tmp_path, DAMAGED.replace(b"Paris", "“Paris”".encode())), load)
    assert problem.source[1:] == (12, 18)
    assert "the character here is damaged" in problem.message


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (source(items="{łom: }").encode("cp1250"), "read as Windows-1252"),
        (DAMAGED + "items: {clé: }".encode(), "is damaged"),
        (b"\xef\xbb\xbf" + DAMAGED, "is damaged"),
    ],
)
def test_the_encoding_is_named_beside_the_errors_that_it_causes(tmp_path, data, words):
    assert any(words in problem.message for problem in problems_of(saved(tmp_path, data), load))


def test_the_encoding_is_not_blamed_for_a_plain_typo(tmp_path):
    [problem] = problems_of(saved(tmp_path, POLISH.replace(b"goto: end", b"goto: edn")), load)
    assert "edn" in problem.message


def test_each_included_file_is_named_also_from_the_cache(tmp_path):
    book = tmp_path / "book"
    book.mkdir()
    saved(book, POLISH + b"include: more.yaml\n")
    (book / "more.yaml").write_bytes("scenes: {shed: {title: Żłób}}".encode("cp1250"))
    fresh, cached = (load_cached(book, tmp_path / "cache") for _ in range(2))
    assert type(cached.scenes) is not type(fresh.scenes)
    assert [warning.subject for warning in cached.warnings] == [str(book / "adventure.yaml"), str(book / "more.yaml")]


def test_check_says_so_and_strict_fails(fatum, tmp_path):
    status, printed = fatum("check", saved(tmp_path, POLISH))
    assert status == 0 and 'Windows-1252, which gives "wejdŸ"' in printed
    assert fatum("check", "--strict", tmp_path)[0] == 1


@pytest.mark.parametrize("command", ["play", "playtest"])
def test_playing_says_so_each_time(fatum, tmp_path, monkeypatch, command):
    saved(tmp_path, POLISH)
    for _ in range(2):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"")))
        printed = " ".join(fatum(command, tmp_path, "--screen-reader")[1].split())
        assert printed.count('Windows-1252, which gives "wejdŸ"') == 1
        assert "Save the file as UTF-8" in printed


def test_a_walkthrough_that_is_sure_to_be_misread_is_refused(tmp_path):
    (tmp_path / "walk.yaml").write_bytes("steps: [do: Войти]".encode("cp1251"))
    [problem] = problems_of(tmp_path / "walk.yaml", read_walkthrough)
    assert "Windows-1251" in problem.message
