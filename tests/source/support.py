"""Runs a source check on text."""

from pathlib import PurePosixPath

from grader import Failed, Source, Unsure
from grader.languages import LANGUAGES
from grader.languages.base import SourceFile

_BY_SUFFIX = {suffix: name for name, entry in LANGUAGES.items() for suffix in entry.suffixes}


def source_of(files):
    sources = tuple(
        SourceFile(name, text, _BY_SUFFIX[PurePosixPath(name).suffix])
        for name, text in files.items()
    )
    return Source("handin", sources[0].language, sources, tuple(files))


def objection(check, files, **options):
    try:
        check.function(files if isinstance(files, Source) else source_of(files), **options)
    except (Failed, Unsure) as raised:
        return raised
    return None


def verdict(check, files, **options):
    raised = objection(check, files, **options)
    return "passed" if raised is None else "failed" if isinstance(raised, Failed) else "review"


def lines_found(check, files, **options):
    return [finding.line for finding in objection(check, files, **options).findings]
