"""The small objects of pgnkit's JSON. Each is that dictionary, with its keys as attributes too."""


class Eval(dict[str, int]):
    """From White's side: centipawns or moves to mate, and perhaps a depth."""

    @property
    def cp(self) -> int | None:
        return self.get("cp")

    @property
    def mate(self) -> int | None:
        return self.get("mate")

    @property
    def depth(self) -> int | None:
        return self.get("depth")


class _Mark(dict[str, str]):
    @property
    def color(self) -> str:
        return self["color"]


class Arrow(_Mark):
    @property
    def from_(self) -> str:
        return self["from"]

    @property
    def to(self) -> str:
        return self["to"]


class Highlight(_Mark):
    @property
    def square(self) -> str:
        return self["square"]
