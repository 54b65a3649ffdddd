"""What a route can ask for by annotating a parameter."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from alehouse._house.house import House
from alehouse._web.site import Site

# These are coroutines because FastAPI would run plain functions in a thread.


async def _house(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


HouseParam = Annotated[House, Depends(_house)]
SiteParam = Annotated[Site, Depends(_site)]
Token = Annotated[str | None, Depends(_token)]
