"""A fact is a clause that can check itself against a view.

A reason is given only if every fact in it holds, so a rule of thumb has to decide what is
relevant, and not what is true.
"""

from abc import ABC, abstractmethod

from ...view import View


class Fact(ABC):
    @abstractmethod
    def holds(self, view: View) -> bool: ...

    @abstractmethod
    def words(self, view: View) -> str: ...
