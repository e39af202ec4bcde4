"""Chances and points as they are shown."""


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def how_often(deed: str, chance: float) -> str:
    """`wins 40% of the time`, `almost never wins`."""
    extremes = {"0%": f"almost never {deed}", "100%": f"almost always {deed}"}
    return extremes.get(percent(chance), f"{deed} {percent(chance)} of the time")
