"""The exceptions, which carry the library's own messages."""


class RedoubtError(ValueError):
    """Input that the library refuses.

    `code` names the rule or fault for programs, such as "two-squares". `file`, `line` and `ply`
    say where, and are None where they do not apply.
    """

    def __init__(
        self,
        message: str,
        code: str = "",
        file: str | None = None,
        line: int | None = None,
        ply: int | None = None,
    ) -> None:
        super().__init__(message, code, file, line, ply)
        self.message = message
        self.code = code
        self.file = file
        self.line = line
        self.ply = ply

    def __str__(self) -> str:
        places = [
            self.file,
            self.line and f"line {self.line}",
            self.ply and f"ply {self.ply}",
        ]
        return ": ".join([*(place for place in places if place), self.message])


class InputError(RedoubtError):
    """The input cannot be read, or names something that does not exist."""


class RuleError(RedoubtError):
    """The input was understood and breaks the rules."""
