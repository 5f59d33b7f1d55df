import codecs
import re

import pytest

from tests.support import CORPUS, mark, statuses, write_files


def in_messages(change):
    """Changes each word of each string, leaving formats and escapes alone."""

    def words(literal):
        pattern = r"(%[-+\d]*\w|\\033\[[\d;]*m|\\.|\{[^}]*\}|__\w+__|\w+\.h)|([A-Za-z]+)"
        return re.sub(pattern, lambda match: match[1] or change(match[2]), literal[0])

    return lambda source: re.sub(r'"(?:\\.|[^"\\\n])*"', words, source)


CYRILLIC = {code: code + 0x3CF for code in (*range(65, 91), *range(97, 123))}
CHANGES = {
    "unknown language": in_messages(lambda word: codecs.encode(word, "rot13")),
    "another alphabet": in_messages(lambda word: word.translate(CYRILLIC)),
    "shouting": in_messages(str.upper),
    "decoration": lambda source: source.replace('\\n"', ' <*>\\n=-=-= 1 0 1 =-=-=\\n"'),
    "renaming": lambda source: re.sub(r"\b(seen|table|patterns|history)\b(?!\.h)", "zz", source),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("name", ["s19", "s28", "s37", "s61", "r01", "r17"])
def test_changing_how_a_correct_program_talks_never_fails_it(tmp_path, name, change):
    paths = [
        path for path in (CORPUS / "guess01" / name).rglob("*") if path.suffix in (".c", ".py")
    ]
    files = {path.name: CHANGES[change](path.read_text()) for path in paths}
    result = mark("guess01", write_files(tmp_path, files))
    assert set(statuses(result).values()) <= {"passed", "review"}, result.criteria
    assert result.score >= 50
