"""A drill's replies to moves, each put into words only when it is read."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from ...actions import Action


class LazyReplies(Mapping[str, str]):
    """A learner reads one of them, and wording them all is most of the cost of a question."""

    def __init__(self, moves: Iterable[Action], reply_to: Callable[[Action], str]) -> None:
        self._moves, self._reply_to = tuple(moves), reply_to

    def __getitem__(self, move: str) -> str:
        if move not in self._moves:
            raise KeyError(move)
        return self._reply_to(Action(move))

    def __iter__(self) -> Iterator[str]:
        return iter(self._moves)

    def __len__(self) -> int:
        return len(self._moves)
