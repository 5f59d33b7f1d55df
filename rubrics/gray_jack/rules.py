"""Whether a program explains the game: prose before the first cards that chance leaves alone."""

from grader import numbers_in, words_in
from reference.gray_jack.python import model
from rubrics.gray_jack.player import Player
from rubrics.gray_jack.settings import Settings

_TOPICS = ("rule_cards", "rule_hits", "rule_limit", "rule_winning")
_A_SENTENCE, _A_PARAGRAPH = 7, 16


class Rules:
    def __init__(self, player: Player, settings: Settings) -> None:
        self._rounds, self._words, self._settings = player.rounds, player.rounds.words, settings

    def judge(self) -> None:
        seen = []
        for prose in self._rounds.introductions(self._is_rule, self._settings.rules_on_request):
            if self._explains(prose.text):
                return
            seen.append(prose)
        prose = max(seen, key=lambda prose: len(words_in(prose.text)))
        if self._might_explain([clause.text for clause in prose.clauses]):
            answer = self._rounds.submission.ask(
                "Does this text explain the rules of the game?",
                prose.game,
                topic="gray_jack rules",
                text=prose.masked,
                choices=("yes", "no"),
            )
            if answer == "yes":
                return
        prose.fail(
            "Your program does not show the rules before the first game. Tell the user what the "
            f"cards are worth, what 21 means, and how to win. {prose.accident or ''}".strip(),
            fault="The rules are not shown.",
        )

    def _is_rule(self, sentence: str) -> bool:
        return self._names_the_goal(sentence) and len(words_in(sentence)) >= _A_SENTENCE

    def _topics(self, prose: str) -> int:
        return sum(self._words.says(topic, prose) for topic in _TOPICS)

    def _explains(self, prose: str) -> bool:
        length, topics = len(words_in(prose)), self._topics(prose)
        if self._names_the_goal(prose):
            return (length >= _A_SENTENCE and topics > 0) or length >= _A_PARAGRAPH + 4
        return length >= _A_PARAGRAPH and topics >= 3

    def _might_explain(self, clauses: list[str]) -> bool:
        rest = "\n".join(
            c for c in clauses if self._topics(c) or not self._words.says("greeting", c)
        )
        length, topics = len(words_in(rest)), self._topics(rest)
        if self._names_the_goal(rest):
            return length >= _A_SENTENCE or topics > 0
        return (length >= 12 and topics >= 2) or length >= 2 * _A_PARAGRAPH

    def _names_the_goal(self, prose: str) -> bool:
        return model.GRAY_JACK in map(abs, numbers_in(prose)) or self._words.says("goal", prose)
