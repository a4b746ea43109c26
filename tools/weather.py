"""Sample weather. The figures are made up and never change."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import Field

# City: (degrees Celsius, sky) today, then tomorrow.
WEATHER = {
    "Berlin": ((9, "cloudy"), (11, "light rain")),
    "Cairo": ((33, "sunny"), (35, "sunny")),
    "Chicago": ((4, "windy"), (-2, "snow")),
    "Delhi": ((36, "hazy"), (34, "thunderstorms")),
    "Dubai": ((39, "sunny"), (38, "sunny")),
    "Islamabad": ((24, "clear"), (21, "showers")),
    "Karachi": ((32, "humid"), (31, "partly cloudy")),
    "Lahore": ((29, "hazy"), (30, "sunny")),
    "London": ((12, "light rain"), (14, "cloudy")),
    "Los Angeles": ((25, "sunny"), (23, "partly cloudy")),
    "Nairobi": ((22, "showers"), (24, "partly cloudy")),
    "New York": ((7, "rain"), (10, "cloudy")),
    "Paris": ((16, "partly cloudy"), (18, "sunny")),
    "San Francisco": ((15, "fog"), (17, "clear")),
    "São Paulo": ((27, "thunderstorms"), (26, "showers")),
    "Sydney": ((23, "sunny"), (20, "windy")),
    "Tokyo": ((19, "clear"), (17, "rain")),
    "Toronto": ((-3, "snow"), (1, "cloudy")),
}


def get_weather(
    city: Annotated[str, Field(min_length=1)],
    units: Literal["celsius", "fahrenheit"] = "celsius",
) -> dict[str, Any]:
    """Get the weather in a city, today and tomorrow."""
    name = _known_city(city)
    today, tomorrow = (
        {"temperature": degrees if units == "celsius" else round(degrees * 1.8 + 32), "sky": sky}
        for degrees, sky in WEATHER[name]
    )
    return {
        "city": name,
        "units": units,
        "today": today,
        "tomorrow": tomorrow,
        "source": "sample data",
    }


def _known_city(city: str) -> str:
    if not city.strip():
        raise ValueError("city must not be blank.")
    wanted = _plain(city.partition(",")[0])  # "Chicago, IL"
    for name in WEATHER:
        if wanted in (_plain(name), _plain(f"{name} City")):
            return name
    raise LookupError(f"There is no weather data for {city.strip()[:60]!r}.")


def _plain(name: str) -> str:
    """Without case, spaces or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
