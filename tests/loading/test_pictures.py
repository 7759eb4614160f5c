"""Errors in pages, pictures, covers and colours, and the faults of picture files."""

import json

import pytest
from PIL import Image

from fatum_tui.cli.main import main
from fatum_tui.loading import load
from fatum_tui.loading.picture_files import MOST_BYTES, open_picture, picture_problems
from fatum_tui.model.errors import AdventureError
from tests.picture_books import ILLUSTRATED, draw_flag, illustrated
from tests.support import sample

STORY = "\nscenes: {start: {actions: [{label: Go, goto: end}]}}\nendings: {end: {}}"


@pytest.mark.parametrize(
    ("written", "column", "words"),
    [
        ("cover: cover.png", 8, 'Write "cover: {picture: cover.png, alt:'),
        ("cover: {picture: a.png}", 8, 'needs "alt"'),
        ('cover: {picture: a.png, alt: " "}', 30, 'needs "alt"'),
        ("cover: {alt: A hill.}", 8, '"picture" names one PNG or JPEG'),
        ("cover: {picture: [a.png, b.png], alt: A hill.}", 18, '"picture" names one PNG or JPEG'),
        ("colour: #3a7ca5", None, 'Put it in quotes: "#3a7ca5"'),
        ("colour: blue", 9, "six hex digits"),
        ('color: "#3a7ca5"', 1, '"colour"'),
        ("pages: {rules: {title: Rules}}", 16, '"text"'),
        ("pages: {rules: {text: Hi., when: {has: nothing}}}", 40, '"nothing"'),
        ('pages: {rules: {text: "{foe}"}}', None, "only in a round"),
        ("pages: {rules: {text: Hi., title: {picture: a.png, alt: A.}}}", 35, "cannot be a picture"),
    ],
)
def test_a_slip_gets_one_error_with_its_place_and_its_fix(written, column, words):
    with pytest.raises(AdventureError) as raised:
        sample(written + STORY)
    (problem,) = raised.value.problems
    assert words in problem.message
    assert problem.source.line == 5
    assert column in (None, problem.source.column)


def test_a_short_colour_is_spelt_out():
    assert sample('colour: "#F80"' + STORY).colour == "#ff8800"


def cut_short(path):
    Image.effect_noise((200, 200), 50).save(path)
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "is not a file"),
        (lambda path: path.write_text("Not a picture."), "is not a PNG or a JPEG"),
        (lambda path: Image.new("P", (9, 9)).save(path, "GIF"), "is not a PNG or a JPEG"),
        (cut_short, "is damaged"),
        (lambda path: Image.new("1", (4097, 1)).save(path), "4,096 pixels a side"),
        (lambda path: path.write_bytes(path.read_bytes() + bytes(MOST_BYTES)), "10 MB"),
    ],
)
def test_a_bad_file_fails_the_check_wherever_it_is_named_and_the_book_still_loads(tmp_path, capsys, spoil, words):
    book = illustrated(tmp_path)
    spoil(tmp_path / "art" / "flag.png")
    assert load(book).cover.alt == "A flag on a pole."
    assert main(["check", str(book), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert report["verdict"] == "flawed"
    assert [(each["line"], each["column"]) for each in report["problems"]] == [(6, 18), (13, 19), (16, 39)]
    assert all(words in each["message"] and each["code"] == "picture" for each in report["problems"])


def test_good_pictures_pass_a_strict_check(tmp_path):
    assert main(["check", str(illustrated(tmp_path)), "--strict"]) == 0


@pytest.mark.parametrize("name", ["../out.png", "art/../../out.png", "..\\out.png", "/out.png", "link.png"])
def test_a_picture_outside_the_folder_is_refused(tmp_path, name):
    draw_flag(tmp_path / "out.png")
    (tmp_path / "book").mkdir()
    (tmp_path / "book" / "link.png").symlink_to(tmp_path / "out.png")
    book = illustrated(tmp_path / "book", ILLUSTRATED.replace("art/flag.png", name, 1))
    (problem,) = picture_problems(load(book))
    assert "leaves the adventure's folder" in problem.message


def test_a_photograph_is_turned_as_its_camera_meant(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("CMYK", (40, 20)).save(tmp_path / "a.jpg", exif=exif)
    assert open_picture(str(tmp_path / "a.jpg")).size == (20, 40)


def test_a_scan_in_sixteen_bits_keeps_its_greys(tmp_path):
    Image.new("I;16", (4, 4), 257 * 100).save(tmp_path / "a.png")
    assert open_picture(str(tmp_path / "a.png")).getpixel((0, 0)) == (100, 100, 100, 255)
