"""A QR code for a screen."""

from functools import lru_cache

import qrcode


@lru_cache(maxsize=16)
def qr_rows(address: str) -> list[str]:
    """Return the code's modules with its quiet zone, row by row, as 1 for dark and 0 for light."""
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(address)
    return ["".join("01"[dark] for dark in row) for row in code.get_matrix()]
