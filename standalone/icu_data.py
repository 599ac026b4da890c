"""Cuts ICU's data down, on Windows, where it is a fifth of the whole program.

printgen asks ICU only for the order of right-to-left text, and for where a line may break.
"""

import re
import struct
from pathlib import Path

# Sorting, currencies, the names of languages, regions, units and time zones, spelt-out numbers
# and transliteration; then each locale's dates and numbers, and the tables of old encodings.
_UNUSED = re.compile(
    rb"\w+/((coll|curr|lang|region|unit|zone|rbnf|translit)/|[a-z]{2,3}(_[A-Z\d]\w*)?\.res|.*\.cnv)"
)
_SECTION_ADDRESS = _PAGE = 0x1000
_FILE_BLOCK, _EXPORTS_BYTES = 0x200, 0x100


def cut_down(library: Path) -> None:
    """Rewrite a library such as `icudt77.dll`, which holds nothing but one package of data."""
    old = library.read_bytes()
    start = old.index(b"CmnD") - 12  # the name of the package's format, within its header
    library.write_bytes(_as_library(_without_unused(old[start:]), library, old))


def _without_unused(package: bytes) -> bytes:
    """Return a package with fewer items.

    After its header come a count, the offsets of each item's name and data, the names and the data.
    """
    (header_size,) = struct.unpack_from("<H", package)
    header, body = package[:header_size], package[header_size:]
    (count,) = struct.unpack_from("<I", body)
    offsets = list(struct.iter_unpack("<II", body[4 : 4 + 8 * count]))
    ends = [start for _, start in offsets[1:]] + [len(body)]
    items = {
        body[name : body.index(0, name) + 1]: body[start:end]
        for (name, start), end in zip(offsets, ends, strict=True)
    }
    kept = {name: data for name, data in items.items() if not _UNUSED.match(name)}

    names_start = 4 + 8 * len(kept)
    data_start = _round_up(names_start + sum(map(len, kept)), 16)
    table, name_offset, data_offset = struct.pack("<I", len(kept)), names_start, data_start
    for name, data in kept.items():
        table += struct.pack("<II", name_offset, data_offset)
        name_offset, data_offset = name_offset + len(name), data_offset + len(data)
    return header + (table + b"".join(kept)).ljust(data_start, b"\0") + b"".join(kept.values())


def _as_library(package: bytes, library: Path, old: bytes) -> bytes:
    """Return a 64-bit DLL that has the old one's headers, and one section that exports the data."""
    # The export directory, its three tables of one entry each, and the two names.
    tables = _SECTION_ADDRESS + 40
    own_name, symbol = f"{library.name}\0".encode(), f"{library.stem}_dat\0".encode()
    exports = struct.pack("<12x7I", tables + 10, 1, 1, 1, tables, tables + 4, tables + 8)
    exports += struct.pack(
        "<IIH", _SECTION_ADDRESS + _EXPORTS_BYTES, tables + 10 + len(own_name), 0
    )
    exports += own_name + symbol
    section = exports.ljust(_EXPORTS_BYTES, b"\0") + package
    size = _round_up(len(section), _FILE_BLOCK)

    file_header = struct.unpack_from("<I", old, 0x3C)[0] + 4
    optional_header = file_header + 20
    headers = bytearray(old[: struct.unpack_from("<I", old, optional_header + 60)[0]])
    image_size = _SECTION_ADDRESS + _round_up(size, _PAGE)
    struct.pack_into("<H", headers, file_header + 2, 1)  # the number of sections
    struct.pack_into("<I", headers, optional_header + 8, size)  # of the initialised data
    struct.pack_into("<III", headers, optional_header + 56, image_size, len(headers), 0)
    # Of the sixteen directories, only the first is left. The section's header follows them.
    struct.pack_into("<II120x", headers, optional_header + 112, _SECTION_ADDRESS, len(exports))
    placing = size, _SECTION_ADDRESS, size, len(headers)
    struct.pack_into("<4I", headers, optional_header + 248, *placing)
    return bytes(headers) + section.ljust(size, b"\0")


def _round_up(size: int, block: int) -> int:
    return size + -size % block
