"""A link, ready to be shown across a table."""

import segno


def share(link: str) -> dict[str, str]:
    code = segno.make_qr(link, error="m")
    return {"link": link, "qr": code.svg_data_uri(scale=6, border=4, dark="#000", light="#fff")}
