"""Brings the translations up to date, or with --check fails if any text lacks one."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
RESOURCES = FOLDER.parent
ROOT = RESOURCES.parent
PLACE = re.compile(r"%\d|\{[^}]*\}")


def lesson_texts() -> Iterator[str]:
    for path in sorted(RESOURCES.glob("lessons/*.lesson")):
        lesson = json.loads(path.read_text("utf-8"))
        yield lesson["title"]
        for page in lesson["pages"]:
            question = page.get("question", {})
            yield page["text"]
            yield from (question.get(key, "") for key in ("ask", "right", "why"))
            yield from question.get("wrong", [])


def example_texts() -> Iterator[str]:
    for path in sorted([*RESOURCES.glob("examples/*.gridwave"), *RESOURCES.glob("problems/*")]):
        yield from re.findall(r"^(?:title|note) (.*)", path.read_text("utf-8"), re.MULTILINE)


def pseudocode_texts() -> Iterator[str]:
    for path in sorted(RESOURCES.glob("programs/*.txt")):
        code = path.read_text("utf-8")
        tagged = r"^ +(?:# \w+: )*(.*?) +# @\w+ ?(.*)"
        for line, when_flooding in re.findall(tagged, code, re.MULTILINE):
            yield from (line, when_flooding)


def content_as_code() -> str:
    """lupdate reads only code, so the text in data files is handed to it as C++."""
    texts = [*lesson_texts(), *example_texts(), *pseudocode_texts()]
    worded = (text for text in texts if re.search("[A-Za-z]", PLACE.sub("", text)))
    return "".join(
        f'QT_TRANSLATE_NOOP("Content", {json.dumps(text, ensure_ascii=False)});\n'
        for text in worded
    )


def update(translation: Path, scratch: Path) -> None:
    content = scratch / "content.cpp"
    content.write_text(content_as_code(), "utf-8")
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = "-silent -no-obsolete -locations none -disable-heuristic similartext".split()
    alias = ["-tr-function-alias", "QT_TRANSLATE_NOOP+=translatable"]
    sources = [ROOT / "app", ROOT / "core", content]
    subprocess.run([lupdate, *options, *alias, "-I", ROOT, *sources, "-ts", translation], check=True)


def faults_in(translation: Path) -> Iterator[str]:
    for message in ElementTree.parse(translation).iter("message"):
        source, text = message.findtext("source", ""), message.findtext("translation", "")
        if not text or message.find("translation[@type='unfinished']") is not None:
            yield f"{translation.name}: not translated: {source}"
        elif set(PLACE.findall(source)) != set(PLACE.findall(text)):
            yield f"{translation.name}: its places or claims differ: {source}"


def main() -> int:
    faults: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for translation in sorted(FOLDER.glob("*.ts")):
            if "--check" in sys.argv:
                translation = Path(shutil.copy(translation, scratch))
            update(translation, Path(scratch))
            faults += faults_in(translation)
    print("\n".join(faults) or "Every text is translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
