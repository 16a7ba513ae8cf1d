"""Errors, split by whose fault they are."""


class LlmdialogError(Exception):
    """An error whose message is fit to show as it is."""


class UsageError(LlmdialogError):
    """The caller asked for something that cannot be done: a bad flag, setting or message."""


class FileError(UsageError):
    """A user's file has mistakes. Each problem reads `file:line: cause`."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class UnsupportedSetting(UsageError):
    """The engine cannot honour a decoding setting."""

    def __init__(self, setting: str, reason: str) -> None:
        super().__init__(f"{setting} is not supported: {reason}")
        self.setting = setting


class EngineError(LlmdialogError):
    """The engine is down, too slow or was cut short. The conversation's state is intact."""
