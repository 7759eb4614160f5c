import os
import pickle
import random
import subprocess
import sys

import pytest

from fatum_tui.loading import build, cache, load
from fatum_tui.loading.cache import load_cached
from fatum_tui.model.errors import AdventureError
from tests.loading.helpers import meaning, source
from tests.support import BUNDLED


@pytest.fixture
def tale(tmp_path):
    (tmp_path / "tale/parts").mkdir(parents=True)
    (tmp_path / "tale/adventure.yaml").write_text(source(include="'parts/*.yaml'"))
    (tmp_path / "tale/parts/a.yaml").write_text("events: [met]")
    return tmp_path / "tale"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "home" / "cache"


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_a_second_start_builds_nothing_and_gives_the_same_adventure(path, folder, monkeypatch):
    first = load_cached(path, folder)
    monkeypatch.delattr(build, "build_with_includes")
    second = load_cached(path, folder)
    assert second == first
    assert meaning(pickle.loads(pickle.dumps(second))) == meaning(first)
    assert "nowhere" not in second.scenes
    assert second.scenes.get("nowhere") is None


def test_scenes_are_unpickled_only_when_asked_for(tale, folder):
    (tale / "parts/b.yaml").write_text("scenes:\n" + "".join(f"  s{number}:\n" for number in range(200)))
    load_cached(tale, folder)
    scenes = load_cached(tale, folder).scenes
    assert (len(list(scenes)), "s7" in scenes, scenes["s150"].id) == (201, True, "s150")
    assert len(scenes._ready) < 20


def edit_keeping_size_and_time(tale):
    before = (tale / "parts/a.yaml").stat()
    (tale / "parts/a.yaml").write_text("events: [saw]")
    os.utime(tale / "parts/a.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "edit",
    [
        edit_keeping_size_and_time,
        lambda tale: (tale / "parts/b.yaml").write_text("events: [saw]"),
        lambda tale: (tale / "parts/a.yaml").rename(tale / "parts/c.yaml"),
        lambda tale: (tale / "adventure.yaml").write_text(source()),
    ],
)
def test_any_edit_is_seen(edit, tale, folder):
    before = load_cached(tale, folder)
    edit(tale)
    assert load_cached(tale, folder) == load(tale) != before


def test_a_file_that_breaks_gives_its_errors(tale, folder):
    load_cached(tale, folder)
    (tale / "parts/a.yaml").unlink()
    with pytest.raises(AdventureError, match="matches no file"):
        load_cached(tale, folder)


def test_a_copy_from_other_code_is_not_used(tale, folder, monkeypatch):
    load_cached(tale, folder)
    monkeypatch.setattr(cache, "_stamp", lambda: b"another release")
    assert type(load_cached(tale, folder).scenes) is dict


@pytest.mark.parametrize("module", ["loading/build.py", "loading/sections/deep/text.py", "model/terms.py"])
def test_the_stamp_changes_with_code_in_any_subfolder(module, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE_ROOT", str(tmp_path))
    (tmp_path / module).parent.mkdir(parents=True)
    (tmp_path / module).write_text("old")
    before = cache._stamp()
    (tmp_path / module).write_text("newer")
    assert cache._stamp() != before


def modules_imported_by_loading(tale, folder):
    script = (
        "import sys; from fatum_tui.loading.cache import load_cached; before = set(sys.modules); "
        "load_cached(*sys.argv[1:]); "
        "[print(name, getattr(sys.modules[name], '__file__', '')) for name in set(sys.modules) - before]"
    )
    done = subprocess.run([sys.executable, "-c", script, tale, folder], capture_output=True, text=True, check=True)
    return dict(line.split(" ", 1) for line in done.stdout.splitlines())


def test_the_stamp_covers_what_compiling_imports_and_a_second_start_imports_none_of_it(tale, folder):
    first = modules_imported_by_loading(tale, folder)
    assert {"yaml", "charset_normalizer", "fatum_tui.loading.sections.scenes"} <= first.keys()
    ours = {os.path.realpath(file) for name, file in first.items() if name.startswith("fatum_tui.")}
    assert ours <= set(map(os.path.realpath, cache._compiler_files()))
    assert modules_imported_by_loading(tale, folder).keys().isdisjoint(first)


def test_a_bug_in_the_cache_is_not_hidden(tale, folder, monkeypatch):
    load_cached(tale, folder)
    monkeypatch.setattr(cache, "_StoredScenes", None)
    with pytest.raises(TypeError):
        load_cached(tale, folder)


@pytest.mark.parametrize("name", ["gone", "\0", "\ud800"])
def test_a_path_that_cannot_be_read_gives_the_loaders_error(name, folder):
    with pytest.raises(AdventureError, match="cannot be read"):
        load_cached(name, folder)


def test_a_damaged_copy_is_replaced(tale, folder):
    right = load_cached(tale, folder)
    [copy] = folder.iterdir()
    whole = copy.read_bytes()
    flips = [
        whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in random.Random(1).sample(range(len(whole)), 30)
    ]
    for damaged in [b"", whole[:100], bytes(len(whole)), *flips]:
        copy.write_bytes(damaged)
        assert load_cached(tale, folder) == right
        assert copy.read_bytes() != damaged


def test_a_forged_copy_runs_no_code(tale, folder, tmp_path):
    class Forgery:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    right = load_cached(tale, folder)
    [copy] = folder.iterdir()
    body = pickle.dumps(Forgery())
    copy.write_bytes(cache._header(body) + body)
    assert load_cached(tale, folder) == right
    assert not (tmp_path / "ran").exists()


def test_a_folder_that_cannot_be_written_costs_nothing(tale, tmp_path):
    (tmp_path / "file").touch()
    assert load_cached(tale, tmp_path / "file" / "cache") == load(tale)


def test_no_copy_is_kept_in_the_adventures_own_folder(tale):
    load_cached(tale, tale)
    assert sorted(os.listdir(tale)) == ["adventure.yaml", "parts"]


def test_old_copies_are_cleared_away(tmp_path, folder):
    for number in range(45):
        (tmp_path / f"{number}.yaml").write_text(source())
        load_cached(tmp_path / f"{number}.yaml", folder)
    assert len(os.listdir(folder)) == 40
