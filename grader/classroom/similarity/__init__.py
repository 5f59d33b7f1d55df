"""Which hand-ins are alike, and what they share. It is evidence for a person, and no verdict."""

from grader.classroom.similarity.comparison import Comparison, Pair, compare_class, comparison_basis
from grader.classroom.similarity.evidence import Detail, Evidence, Passage, Span
from grader.classroom.similarity.sides import Side, SourceText

__all__ = [
    "Comparison",
    "Detail",
    "Evidence",
    "Pair",
    "Passage",
    "Side",
    "SourceText",
    "Span",
    "compare_class",
    "comparison_basis",
]
