"""Short ways to write an EGN file in a test."""

MARCH = "Jh 9s 9c 9d / Jd Ts Tc Td / Ah Js Jc Qd / Kh Qs Qc Kd / Qh Ks Kc Ad"
"""East leads five hearts, and takes them all."""


def deal(calls="Order", tricks=MARCH, up="9h", cards=None, dealer=0, play=None, **bidding):
    start = {"dealer": dealer, "upCard": up}
    if cards:
        start["playerCards"] = [cards.get(seat, "").split() for seat in "NESW"]
    played = [trick.split() for trick in tricks.split("/")]
    phases = [
        {"type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
        {"type": "TRICK_PLAY", "tricks": played, **(play or {})},
    ]
    return {"initialState": start, "phases": phases}


def game(*deals, score=(0, 0), **ruleset):
    metadata = {"players": list("ABCD"), "initialScore": score, "ruleset": ruleset}
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": metadata,
        "deals": deals,
    }


def match(*games, seatings=("abcd", "acbd")):
    players = [{"id": name[0].lower(), "name": name} for name in ("Ann", "Bo", "Cy", "Di")]
    return {
        "fileType": "Euchre Match Notation",
        "version": "1.0",
        "metadata": {"title": "Club final", "players": players},
        "games": [
            {"gameIndex": at, "players": list(seatings[at]), "gameData": data}
            for at, data in enumerate(games)
        ],
    }


SCENARIO = deal(
    up="9t", tricks="R 9g 9h 9n / Jn Tg Th Tn / At Jg Jh Qn / Kt Qg Qh Kn / Qt Kg Kh An"
)
"""East leads five trumps, in generic suits."""
