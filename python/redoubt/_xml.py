"""Lends Python's XML parser to the C reader of Gravon's files, so the wheel needs no Expat."""

import threading
from xml.parsers import expat

from ._native import CData, ffi, lib

_CUT_OFF = {
    expat.errors.codes[expat.errors.XML_ERROR_NO_ELEMENTS],
    expat.errors.codes[expat.errors.XML_ERROR_UNCLOSED_TOKEN],
    expat.errors.codes[expat.errors.XML_ERROR_PARTIAL_CHAR],
    expat.errors.codes[expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION],
}

# An exception cannot pass through C, so it waits here: Ctrl-C, say.
_interrupted = threading.local()


class _RefusedError(Exception):
    """Stops the parser. Its argument is the status."""


def _stop_if_failed(status: int) -> None:
    if status != lib.RD_OK:
        raise _RefusedError(status)


def _feed(reading: CData, data: bytes) -> None:
    parser = expat.ParserCreate()

    def start(name: str, attributes: list[str]) -> None:
        words = "\0".join([name, *attributes]).encode()
        line = parser.CurrentLineNumber
        _stop_if_failed(lib.native_xml_open(reading, line, words, len(attributes) // 2))

    def text(characters: str) -> None:
        written = characters.encode()
        lib.native_xml_text(reading, written, len(written))

    def doctype(*_: object) -> None:
        _stop_if_failed(lib.native_xml_refuse_doctype(reading, parser.CurrentLineNumber))

    parser.buffer_text = parser.ordered_attributes = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: lib.native_xml_close(reading)
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = doctype
    parser.Parse(data, True)


def _parse(reading: CData, data: CData, length: int) -> int:
    try:
        _feed(reading, ffi.unpack(data, length))
    except _RefusedError as refusal:
        return int(refusal.args[0])
    except expat.ExpatError as error:
        fault = expat.ErrorString(error.code).encode()
        cut_off = error.code in _CUT_OFF
        return int(lib.native_xml_refuse_damage(reading, error.lineno, cut_off, fault))
    except (LookupError, ValueError):
        return int(lib.native_xml_refuse_damage(reading, 1, False, b"unknown encoding"))
    return int(lib.RD_OK)


def _keep(_kind: object, error: BaseException, _traceback: object) -> None:
    _interrupted.error = error


def raise_if_interrupted() -> None:
    error = vars(_interrupted).pop("error", None)
    if error is not None:
        raise error


_parser = ffi.callback("native_xml_parser", _parse, error=lib.RD_ERR_NOMEM, onerror=_keep)
lib.native_lend_xml_parser(_parser)
