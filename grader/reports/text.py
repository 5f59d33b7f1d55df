"""The report that a beginner reads in a terminal."""

import textwrap
from collections.abc import Sequence

from grader.marking.result import Result, SourceFinding, Status
from grader.reports.outline import Outline, Reason, Section, place
from grader.reports.style import Ink, Style
from grader.reports.transcript import lay_out, transcript_lines

_WIDTH = 88
_MOST_FINDINGS = 5
_LONGEST_SOURCE_LINE = 160
_INKS: dict[Status, Ink] = {
    "passed": "green",
    "failed": "red",
    "review": "yellow",
    "manual": "yellow",
    "error": "red",
}
_LEADS: dict[Status, str] = {"review": "To decide: ", "error": "Grader error: "}


def write(result: Result, style: Style) -> str:
    outline = Outline.of(result, style)
    heading = [
        f"{outline.result.title}: {outline.result.submission}",
        style.paint(f"Mark: {outline.mark}", "bold"),
    ]
    details = [
        [style.paint(f"{s.criterion.title} ({s.marks})", "bold"), *_section_lines(s, outline)]
        for s in outline.sections
        if s.reasons
    ]
    next_step = _wrapped(outline.next_step, "Next: ")
    return _paragraphs(
        heading, _problem_lines(outline), _table(outline), *details, _note_lines(outline), next_step
    )


def summary(outline: Outline) -> str:
    """All that belongs to no one criterion, for formats that list the criteria themselves."""
    next_step = _wrapped(outline.next_step, "Next: ")
    return _paragraphs(
        [f"Mark: {outline.mark}"], _problem_lines(outline), _note_lines(outline), next_step
    )


def standalone(section: Section, outline: Outline) -> str:
    """One criterion's reasons, to be read without the rest of the report."""
    aside = _problem_lines(outline) if section.blocked else _wrapped(section.aside)
    return _paragraphs(aside, _section_lines(section, outline)).rstrip()


def _paragraphs(*blocks: Sequence[str]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _problem_lines(outline: Outline) -> list[str]:
    problem = outline.result.problem
    if problem is None:
        return []
    message = [outline.style.paint(line, "red") for line in _wrapped(problem.message)]
    return message + _findings(problem.findings, outline)


def _note_lines(outline: Outline) -> list[str]:
    notes = [line for note in outline.result.notes for line in _wrapped(note, "  - ")]
    return [outline.style.paint("Notes (these cost no marks)", "bold"), *notes] if notes else []


def _section_lines(section: Section, outline: Outline) -> list[str]:
    lines: list[str] = []
    for reason in section.reasons:
        lines += [""] * bool(lines) + _reason(reason, outline)
    return lines


def _table(outline: Outline) -> list[str]:
    width = max((len(section.marks) for section in outline.sections), default=0)
    lines = []
    for section in outline.sections:
        verdict = outline.style.paint(f"{section.verdict:<7}", _INKS[section.criterion.status])
        title = section.criterion.title + (" *" if section.blocked else "")
        lines.append(f"  {verdict}  {section.marks:>{width}}  {title}")
        aside = _wrapped(section.aside, " " * (width + 15))
        lines += [outline.style.paint(line, "dim") for line in aside]
    if any(section.blocked for section in outline.sections):
        lines.append("  * Could not be checked, because of the problem above.")
    return lines


def _reason(reason: Reason, outline: Outline) -> list[str]:
    lines = _wrapped(reason.expected, "  Check: ")
    lead = _LEADS.get(reason.status, "Found: " if reason.expected else "")
    lines += _wrapped(reason.message, f"  {lead}")
    lines += _findings(reason.findings, outline)
    for position, game in enumerate(reason.games):
        lines += ["", "  Compare with this game:"] if position else [""]
        lines += [f"  {line}" for line in transcript_lines(lay_out(game), outline.style)]
    lines += [""] * bool(reason.games)
    if any(turn.picture for game in reason.games for turn in game.turns):
        lines.append("  The HTML report (--format html) has pictures of the window.")
    lines += _wrapped(reason.see_also, "  ")
    lines += _wrapped(reason.hint, "  Hint: ")
    return lines + ([f"  Replay: {reason.replay}"] if reason.replay else [])


def _findings(findings: Sequence[SourceFinding], outline: Outline) -> list[str]:
    lines = []
    for finding in findings[:_MOST_FINDINGS]:
        lines += _wrapped(f"{place(finding)}: {finding.message}", "    ")
        if code := outline.source_line(finding).rstrip().expandtabs(4):
            gutter = outline.style.paint(f"{finding.line:>11} |", "dim")
            cut = " [...]" if len(code) > _LONGEST_SOURCE_LINE else ""
            lines.append(f"{gutter} {code[:_LONGEST_SOURCE_LINE]}{cut}")
    if len(findings) > _MOST_FINDINGS:
        lines.append(f"    ... and {len(findings) - _MOST_FINDINGS} more.")
    return lines


def _wrapped(text: str, lead: str = "") -> list[str]:
    """Later lines hang under the first, so that quoted output cannot pass for the report's own."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines += textwrap.wrap(
            paragraph,
            _WIDTH,
            initial_indent=" " * len(lead) if lines else lead,
            subsequent_indent=" " * len(lead),
            break_long_words=False,
            break_on_hyphens=False,
        )
    return lines
