"""Serves the script of a plug-in that draws its own table."""

from fastapi import APIRouter, Response

from alehouse._house.errors import Refusal
from alehouse._plugins.loading import browser_table
from alehouse._web.context import HouseParam

router = APIRouter()


@router.get("/api/games-table/{name}.js")
def table_script(name: str, house: HouseParam) -> Response:
    script = browser_table(house.catalog.definition(name))
    if script is None or not script.is_file():
        raise Refusal("not_found", "This game has no table of its own.")
    return Response(script.read_bytes(), media_type="text/javascript", headers={"Cache-Control": "no-cache"})
