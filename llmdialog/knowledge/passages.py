"""Split a Markdown or text document into passages short enough to say."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from llmdialog.ontology.model import spaced

MAX_PASSAGE_CHARS = 600

_UNSEEN = re.compile(r"\A---\n.*?\n---\n|<!--.*?(?:-->|\Z)", re.DOTALL)  # front matter and comments
_UNDERLINED = re.compile(r"^(?=\w)(.+)\n(?:(={3,})|-{3,}) *$", re.MULTILINE)
_HEADING = re.compile(r"(#{1,6}) +(\S.*)")
_RULE = re.compile(r"[-*_=]{3,}")
_ITEM = re.compile(r"(?:[-*+•]|\d+[.)]) |\|")
_SENTENCE_END = re.compile(r"(?<=[^\s\d][.!?]) +(?=[^a-z])|(?<=\d\d[.!?]) +(?=[A-Z])|\n")


@dataclass(frozen=True)
class Passage:
    title: str
    heading: str
    text: str

    @property
    def source(self) -> str:
        return self.title if self.heading == self.title else f"{self.title}: {self.heading}"


def split_document(text: str, name: str) -> Iterator[Passage]:
    """The title is the opening `#` heading, or failing that the file's name."""
    title = heading = spaced(name).capitalize()
    lead = ""
    blocks = list(_blocks(text))
    for position, block in enumerate(blocks):
        following = blocks[position + 1] if position + 1 < len(blocks) else ""
        if match := _HEADING.fullmatch(block):
            heading = match[2].rstrip("# ")
            if position == 0 and match[1] == "#":
                title = heading
        elif block.endswith((":", "?")) and following and not _HEADING.fullmatch(following):
            lead += f"{block}\n"  # it means nothing without the list or answer that follows
        else:
            yield from (Passage(title, heading, piece) for piece in _pieces(lead + block))
            lead = ""


def sentences(text: str) -> list[str]:
    """List items and table rows count as sentences."""
    return [part for part in _SENTENCE_END.split(text) if any(map(str.isalnum, part))]


def _blocks(text: str) -> Iterator[str]:
    """Headings and paragraphs, with wrapped lines joined."""
    text = _UNSEEN.sub("", "\n".join(text.splitlines()) + "\n")
    text = _UNDERLINED.sub(lambda match: f"{'#' if match[2] else '##'} {match[1]}", text)
    block = ""
    for line in map(str.strip, [*text.splitlines(), ""]):
        is_heading = _HEADING.fullmatch(line)
        if line and not is_heading and not _RULE.fullmatch(line):
            block += ("\n" if _ITEM.match(line) else " ") + line
            continue
        if block:
            yield block.strip()
            block = ""
        if is_heading:
            yield line


def _pieces(paragraph: str) -> Iterator[str]:
    """Cut at the last sentence end that fits, or between words if there is none."""
    while len(paragraph) > MAX_PASSAGE_CHARS:
        head = paragraph[: MAX_PASSAGE_CHARS + 1]
        ends = [match.start() for match in _SENTENCE_END.finditer(head)]
        cut = ends[-1] if ends else len(textwrap.wrap(head, MAX_PASSAGE_CHARS)[0])
        yield paragraph[:cut]
        paragraph = paragraph[cut:].lstrip()
    if paragraph:
        yield paragraph
