"""Short and odd files, on which a statistical guess at the encoding goes wrong."""

import pytest

from fatum_tui.loading.yaml.decode import decode
from fatum_tui.loading.yaml.parse import parse_bytes
from fatum_tui.loading.yaml.values import NodeReader

WESTERN = ["x", "é", "Café", "€", "£5", "½ × ©", "“Go” – it’s…", "Ærø ÿ", "«\xa0Il\xa0»", "\x1b[31m", "coding: cp1252"]
OTHERS = ["😀", "👨\u200d🔬", "一", "日本語のテキスト", "Привет", "Zażółć gęślą", "می\u200cرود", "─│┌┐░▒▓"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def texts(words):
    for word in words:
        for times in (1, 2, 500):
            for text in (f"a: {word * times}", f"format: 1\r\nid: tale\r\nstart: here\r\n\r\ntitle: {word * times}"):
                yield from (text, text + "\n")


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_never_misread(encoding):
    assert [text for text in texts(WESTERN + OTHERS) if decode(text.encode(encoding)).text != text] == []


def test_windows_1252_is_read_from_a_single_accent_up():
    assert [text for text in texts(WESTERN) if decode(text.encode("cp1252")).text != text] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "\n", "é", "été: 1"])
def test_a_file_need_not_start_with_ascii(text, encoding):
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("padding", [b"", b" "])
def test_bytes_that_fit_no_encoding_are_not_taken_for_utf_16(padding):
    assert decode(b"title: \x81\x8d" + padding) is None


def test_the_encoding_of_each_file_is_noted():
    reader = NodeReader()
    for name, data in {"plain": b"a: b", "modern": "a: é".encode(), "old": "a: é".encode("cp1252")}.items():
        parse_bytes(data, name, reader)
    assert reader.encodings == {"plain": "utf_8", "modern": "utf_8", "old": "cp1252"}
