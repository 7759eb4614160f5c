"""A book is read from a zip as from its folder, and a zip that cannot be used says why."""

import io
import random
import tarfile
import zipfile
from unicodedata import normalize

import pytest

from fatum_tui.loading import build, limits, load
from fatum_tui.loading.cache import load_cached
from fatum_tui.loading.picture_files import MOST_BYTES, picture_problems
from fatum_tui.loading.title import peek_title
from fatum_tui.model.errors import AdventureError
from tests.picture_books import draw_flag
from tests.support import HEADER
from tests.zips import patch_entry, write_zip

MAIN = HEADER + "cover: {picture: art/été.png, alt: A flag.}\ninclude: [scènes/*.yaml]\nendings: {end: {}}\n"
SCENE = "scenes: {start: {actions: [{label: Go, goto: end}]}}\n"
WHOLE = HEADER + SCENE + "endings: {end: {}}\n"
MARKDOWN = "---\ntitle: Sample\n---\n\n# Start\n\nHello.\n\n- [Wait](#start)\n"
FLAGS, METHOD, PACKED_SIZE, SIZE, MODE = 8, 10, 20, 24, 40


@pytest.fixture
def files(tmp_path):
    draw_flag(tmp_path / "flag.png")
    return {"adventure.yaml": MAIN, "scènes/a.yaml": SCENE, "art/été.png": (tmp_path / "flag.png").read_bytes()}


def refusal(path):
    with pytest.raises(AdventureError) as caught:
        load(path)
    [problem] = caught.value.problems
    return str(problem)


MAKERS = {
    "plain": (lambda name: name, None, {}),
    "macOS": (
        lambda name: normalize("NFD", f"Mon été/{name}"),
        "utf-8",
        {"__MACOSX/x/._adventure.yaml": b"\0\5", "__MACOSX/adventure.yaml": b"\0\5", ".DS_Store": b"\0"},
    ),
    "Explorer": (lambda name: f"Mon été/{name}", "cp437", {"Mon été/": b"", "Mon été/scènes/Thumbs.db": b"\0"}),
    "PowerShell": (lambda name: f"book/{name}".replace("/", "\\"), None, {"book\\art\\": b""}),
    "a code host": (lambda name: f"repo-main/book/{name}", None, {"repo-main/mkdocs.yml": "a: b", "/": b""}),
    "tar": (lambda name: f"./{name}", None, {"./scènes/._a.yaml": b"\0\5"}),
    "other capitals": (lambda name: name.replace("png", "PNG").replace("adv", "Adv"), None, {}),
}


@pytest.mark.parametrize("maker", MAKERS)
def test_a_zip_made_by_hand_is_the_same_book(tmp_path, files, maker):
    rename, encoding, clutter = MAKERS[maker]
    path = write_zip(tmp_path / "Book.ZIP", clutter | {rename(name): files[name] for name in files}, encoding)
    for name in ("adventure.yaml", "scènes/a.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(files[name], encoding="utf-8")
    adventure = load(path)
    assert adventure.fingerprint == load(tmp_path).fingerprint and not adventure.warnings
    assert picture_problems(adventure) == []
    assert peek_title(str(path)) == "Sample"


@pytest.mark.parametrize(
    "inside",
    [
        {"tale.yaml": WHOLE},
        {"a/tale.md": MARKDOWN, "a/README.md": MARKDOWN, "a/notes.md": "Notes."},
        {"tale.yml": WHOLE.encode("utf-16"), "items.yaml": "items: {}", "walkthroughs/win.yaml": "seed: 1"},
    ],
)
def test_a_main_file_of_any_name_is_found(tmp_path, inside):
    assert load(write_zip(tmp_path / "a.zip", inside)).title == "Sample"


def test_one_of_several_books_is_named(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"one/adventure.yaml": WHOLE, "two/adventure.md": MARKDOWN})
    assert f'holds 2 adventures. Name one of them, as in "{path / "one" / "adventure.yaml"}"' in refusal(path)
    assert load(path / "two").path == str(path / "two" / "adventure.md")


def test_an_error_names_its_place_inside_the_zip(tmp_path, files):
    path = write_zip(tmp_path / "a.zip", files | {"scènes/a.yaml": SCENE.replace("end", "nowhere")})
    assert refusal(path).startswith(f"{path / 'scènes' / 'a.yaml'}:1:")


def test_nothing_beside_the_zip_is_reached(tmp_path, files):
    (tmp_path / "a.yaml").write_text(SCENE)
    path = write_zip(tmp_path / "a.zip", {"adventure.yaml": MAIN.replace("scènes/*", "../a")})
    assert "leaves the adventure's folder" in refusal(path)
    write_zip(path, files | {"adventure.yaml": MAIN.replace("art/été", "../flag")})
    assert "leaves the adventure's folder" in picture_problems(load(path))[0].message


@pytest.mark.parametrize(
    ("inside", "says"),
    [
        ({}, 'has no "adventure.yaml"'),
        ({"photo.jpg": "x"}, 'has no "adventure.yaml"'),
        ({"book.zip": "x"}, "holds another zip"),
        *(
            ({"adventure.yaml": WHOLE, name: ""}, "leads outside")
            for name in ("../a", "a/../../b", "/a", "C:\\a", "..\\a")
        ),
        ({"adventure.yaml": WHOLE, "./adventure.yaml": WHOLE}, 'two entries named "./adventure.yaml"'),
        ({"adventure.yaml": WHOLE, "adventure.yaml/a": ""}, "two entries"),
        ({"a/" * 101 + "adventure.yaml": WHOLE}, "limit of 100 folders"),
        ({f"{n}/" + "a/" * 98 + "b": "" for n in range(201)}, "limit of 20,000 files"),
        ({f"{n}{'a' * 60_000}": "" for n in range(71)}, "4 MB of names"),
    ],
)
def test_what_it_holds_is_refused(tmp_path, inside, says):
    assert says in refusal(write_zip(tmp_path / "a.zip", inside))


@pytest.mark.parametrize(
    ("field", "value", "says"),
    [
        (FLAGS, b"\1\0", "is encrypted"),
        (METHOD, b"\x09\0", "compressed with Deflate64"),
        (METHOD, b"\x0c\0", "compressed with bzip2"),
        (MODE, b"\xff\xa1", "holds a link"),
        (SIZE, (limits.MOST_BYTES + 1).to_bytes(4, "little"), "limit of 32 MB"),
        (SIZE, (limits.MOST_UNPACKED_BYTES + 1).to_bytes(4, "little"), "limit of 500 MB"),
        (SIZE, (50).to_bytes(4, "little"), 'damaged, at "adventure.yaml"'),
        (SIZE, (5000).to_bytes(4, "little"), 'damaged, at "adventure.yaml"'),
        (PACKED_SIZE, (10**6).to_bytes(4, "little"), 'damaged, at "adventure.yaml"'),
    ],
)
def test_what_an_entry_declares_is_refused(tmp_path, field, value, says):
    patch_entry(path := write_zip(tmp_path / "a.zip", {"adventure.yaml": WHOLE}), field, value)
    assert says in refusal(path)


def test_a_file_that_is_not_what_its_name_says(tmp_path):
    whole = write_zip(tmp_path / "a.zip", {"adventure.yaml": WHOLE}).read_bytes()
    with tarfile.open(fileobj=(tar := io.BytesIO()), mode="w:gz"):
        pass
    for name, data, says in [
        ("cut.zip", whole[:-30], "cut short"),
        ("empty.zip", b"", "cut short"),
        ("page.zip", b"<!doctype html>", "not a zip"),
        ("tar.zip", tar.getvalue(), "a gzip archive, despite its name"),
        ("book.tar.gz", tar.getvalue(), "only zips are read"),
        ("book.zip.download", whole, 'a name that ends in ".zip"'),
    ]:
        (tmp_path / name).write_bytes(data)
        assert says in refusal(tmp_path / name)


def test_misread_names_are_blamed(tmp_path):
    inside = {"adventure.yaml": MAIN.replace("scènes", "сцены"), "сцены/a.yaml": SCENE}
    assert "names are not in Unicode" in refusal(write_zip(tmp_path / "a.zip", inside, "cp866"))


def test_a_bad_picture_does_not_stop_the_book(tmp_path, files):
    path = write_zip(tmp_path / "a.zip", files | {"art/été.png": bytes(MOST_BYTES + 1)})
    assert "limit of 10 MB" in picture_problems(load(path))[0].message
    path = write_zip(tmp_path / "b.zip", files, method=zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(b"IDAT", b"XXXX"))
    assert "damaged in the zip" in picture_problems(load(path))[0].message


def test_any_damage_gives_the_book_or_a_message(tmp_path, files):
    whole = write_zip(tmp_path / "a.zip", files).read_bytes()
    chance, refused = random.Random(1), 0
    for trial in range(200):
        data = bytearray(whole)
        data[chance.randrange(len(data))] ^= chance.randrange(1, 256)
        (path := tmp_path / f"{trial}.zip").write_bytes(data)
        try:
            adventure = load(path)
        except AdventureError:
            refused += 1
        else:
            assert list(adventure.scenes) == ["start"] and len(picture_problems(adventure)) < 2
    assert 0 < refused < 200


def test_the_cache_serves_a_zip_until_it_is_replaced(tmp_path, files, monkeypatch):
    path = write_zip(tmp_path / "a.zip", files)
    first = load_cached(path, tmp_path / "cache")
    with monkeypatch.context() as patch:
        patch.delattr(build, "build_with_includes")
        assert load_cached(path, tmp_path / "cache").fingerprint == first.fingerprint
    write_zip(path, files | {"scènes/b.yaml": SCENE.replace("start", "more")})
    assert list(load_cached(path, tmp_path / "cache").scenes) == ["start", "more"]
