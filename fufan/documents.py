"""Cuts FAQ documents into passages. The only user of langchain-community, which is no longer maintained."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from fufan.restaurant.catalogue import Passage

LARGEST_FILE = 10 * 1024 * 1024
MOST_PASSAGES = 2000
PASSAGE_LENGTH = 240
LONGEST_HEADING = 40

_SENTENCE = re.compile(r".+?(?:[。！？]|[.!?](?=\s)|$)")


class DocumentError(ValueError):
    pass


def read_passages(path: Path) -> list[Passage]:
    if path.stat().st_size > LARGEST_FILE:
        raise DocumentError(f"{path.name} is over 10 MB.")
    passages = list(_passages(_text_of(path), path.stem))
    if not passages:
        raise DocumentError(f"{path.name} holds no text. A scan needs text recognition first.")
    if len(passages) > MOST_PASSAGES:
        raise DocumentError(f"{path.name} has {len(passages)} passages, and the limit is {MOST_PASSAGES}.")
    return passages


def _text_of(path: Path) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            from langchain_community.document_loaders import Docx2txtLoader, PyPDFLoader, TextLoader
    except ImportError:
        raise DocumentError('Reading documents needs the extra: pip install ".[documents]"') from None

    loaders = {".md": TextLoader, ".txt": TextLoader, ".docx": Docx2txtLoader, ".pdf": PyPDFLoader}
    if not (loader := loaders.get(path.suffix.lower())):
        raise DocumentError(f"{path.name} is not one of {', '.join(loaders)}.")
    try:
        pages = (TextLoader(path, "utf-8-sig") if loader is TextLoader else loader(str(path))).load()
    except Exception as error:
        raise DocumentError(f"{path.name} could not be read: {error.__cause__ or error}") from error
    return "\n\n".join(page.page_content for page in pages)


def _passages(text: str, source: str) -> Iterator[Passage]:
    heading = ""
    for block in _blocks(text):
        if _is_heading(block):
            heading = block.strip("#* ")
            continue
        passage = ""
        for sentence in _SENTENCE.findall(block):
            if passage and len(passage + sentence) > PASSAGE_LENGTH:
                yield Passage(source=source, heading=heading, text=passage.strip())
                passage = ""
            passage += sentence
        yield Passage(source=source, heading=heading, text=passage.strip())


def _blocks(text: str) -> Iterator[str]:
    """Paragraphs and headings. A PDF marks neither, so a sentence that ends its line ends a paragraph."""
    lines: list[str] = []
    for line in (*(each.strip() for each in text.splitlines()), ""):
        if lines and (not line or line.startswith("#")):
            yield " ".join(lines)
            lines = []
        if line:
            lines.append(line)
            if line.endswith(("。", ".", "！", "!")) or (len(lines) == 1 and _is_heading(line)):
                yield " ".join(lines)
                lines = []


def _is_heading(line: str) -> bool:
    is_short = len(line.encode()) <= LONGEST_HEADING and not re.search(r"[。.！!，,：:]|^[-*] ", line)
    return line.startswith("#") or line.endswith(("?", "？")) or is_short
