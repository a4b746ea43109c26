"""Twenty tools of a made-up harbour. No adapter was trained or chosen on them."""

from typing import Any, Literal

_VESSELS = {
    "Kittiwake": {"kind": "trawler", "length_m": 24, "berth": "B4", "skipper": "Ines Falk"},
    "Marigold": {"kind": "ferry", "length_m": 61, "berth": "A1", "skipper": "Tom Adeyemi"},
    "Osprey": {"kind": "yacht", "length_m": 13, "berth": "C7", "skipper": "Mei Sandvik"},
    "Petrel": {"kind": "tug", "length_m": 29, "berth": "A2", "skipper": "Raul Okoro"},
}
_BERTHS = {
    "A1": {"depth_m": 8.5, "fee_per_night": 140, "power": True},
    "A2": {"depth_m": 7.0, "fee_per_night": 96, "power": True},
    "B4": {"depth_m": 5.2, "fee_per_night": 58, "power": False},
    "C7": {"depth_m": 3.1, "fee_per_night": 34, "power": True},
}


def get_vessel(name: str) -> dict[str, Any]:
    """A vessel's kind, length, berth and skipper."""
    return _VESSELS[name.title()]


def get_berth(code: str) -> dict[str, Any]:
    """A berth's depth, nightly fee and shore power.

    Args:
        code: Such as A1.
    """
    return _BERTHS[code.upper()]


def multiply(a: float, b: float) -> float:
    """Multiply two numbers."""
    return a * b


def get_skipper(name: str) -> dict[str, Any]:
    """A skipper's radio call sign and years at sea."""
    return {"call_sign": f"M{name[:3].upper()}7", "years_at_sea": 2 * len(name)}


def read_log(vessel: str) -> str:
    """The latest entries in a vessel's log book."""
    return (
        f"{vessel} left at 04:40 in light rain with five crew aboard. The starboard winch jammed "
        "at 07:15 and was freed after twenty minutes. Two seals followed the boat past the outer "
        "buoy. At noon the wind backed to the south-west and rose to force six, so the skipper cut "
        "the trip short. A deckhand bruised a wrist on the hatch and was seen by the nurse ashore. "
        "The boat tied up at 15:05 with 38 boxes. The winch needs a new bearing before Friday."
    )


def tide_times(day: str) -> dict[str, str]:
    """High and low water on a day of the week."""
    return {"high": f"0{len(day)}:20", "low": f"{len(day) + 6}:35"}


def fuel_price(fuel: Literal["diesel", "petrol"]) -> float:
    """The price of a litre at the fuel pontoon."""
    return {"diesel": 1.42, "petrol": 1.71}[fuel]


def book_crane(vessel: str, day: str, hours: int = 1) -> dict[str, Any]:
    """Reserve the quay crane for a vessel.

    Args:
        day: A day of the week.
        hours: How long the crane is needed.
    """
    return {"booking": "CR-418", "vessel": vessel, "day": day, "hours": hours}


def list_vessels(kind: str) -> list[str]:
    """The names of the vessels of one kind."""
    return [name for name, vessel in _VESSELS.items() if vessel["kind"] == kind]


def pilot_on_duty(shift: Literal["day", "night"]) -> str:
    """Who brings large vessels in during a shift."""
    return {"day": "Ada Brandt", "night": "Yusuf Lind"}[shift]


def lock_status() -> dict[str, Any]:
    """Whether the sea lock is open, and how many vessels wait for it."""
    return {"open": False, "waiting": 3}


def fish_price(species: str) -> float:
    """This morning's auction price for a kilo."""
    return 1.5 * len(species)


def ice_stock() -> int:
    """Kilos of crushed ice in the ice house."""
    return 2750


def buoy_position(number: int) -> dict[str, float]:
    """Where a numbered channel buoy lies."""
    return {"north": 54.1 + number / 100, "west": 3.2}


def report_damage(berth: str, details: str) -> str:
    """Tell the harbour master about damage to a berth."""
    return f"Logged for {berth}: {details}"


def radio_channel(service: Literal["port", "pilot", "marina"]) -> int:
    """The VHF channel of a service."""
    return {"port": 12, "pilot": 9, "marina": 80}[service]


def customs_hours(day: str) -> str:
    """When the customs office is open on a day of the week."""
    return "closed" if day.lower() == "sunday" else "08:00 to 16:30"


def slipway_is_free(day: str) -> bool:
    """Whether the slipway can still be booked on a day of the week."""
    return len(day) % 2 == 0


def order_water(berth: str, litres: int) -> str:
    """Have fresh water brought to a berth."""
    return f"{litres} litres are on their way to {berth}."


def lighthouse_signal(name: str) -> str:
    """The pattern of flashes by which a lighthouse is known."""
    return f"{len(name) % 4 + 1} white flashes every 15 seconds"
