"""Whether a program explains the game: prose before the first cards that chance leaves alone."""

from grader import Failed, Game, Submission, Vocabulary
from reference.gray_jack.python import model
from rubrics.gray_jack import text
from rubrics.gray_jack.luck import steady
from rubrics.gray_jack.opening import Opening
from rubrics.gray_jack.probes import Probes, Spot
from rubrics.gray_jack.questions import Questions, Reply
from rubrics.gray_jack.settings import Settings

_TOPICS = ("rule_cards", "rule_hits", "rule_limit", "rule_winning")
_A_SENTENCE = 7
_A_PARAGRAPH = 16
_MOST_OFFERS = 6


class Rules:
    def __init__(
        self,
        submission: Submission,
        opening: Opening,
        probes: Probes,
        questions: Questions,
        vocabulary: Vocabulary,
        settings: Settings,
    ) -> None:
        self._submission, self._opening, self._probes = submission, opening, probes
        self._questions, self._words, self._settings = questions, vocabulary, settings

    def judge(self) -> None:
        opening = self._opening
        start = opening.spot or (opening.dead_end and opening.dead_end[0])
        assert start is not None
        seen = [self._prose(start)]
        if self._settings.rules_on_request and not self._explains(seen[0][0]):
            seen += [self._prose(spot) for spot in self._requests()]
        if any(self._explains(prose) for prose, _ in seen):
            return
        prose, game = max(seen, key=lambda found: len(text.words(found[0])))
        if self._might_explain(prose):
            answer = self._submission.ask(
                "Does this text explain the rules of the game?",
                game,
                topic="gray_jack rules",
                text=text.mask(prose),
                choices=("yes", "no"),
            )
            if answer == "yes":
                return
        accident = f" {game.accident}" if game.accident else ""
        raise Failed(
            "Your program does not show the rules before the first game. Tell the user what the "
            f"cards are worth, what 21 means, and how to win.{accident}",
            game,
            fault="The rules are not shown.",
        )

    def _requests(self) -> list[Spot]:
        """Each other reply before the deal, and any at the hit question that speaks of help."""
        spots = []
        for spot, question in self._opening.stops:
            replies = list(question.offers[:_MOST_OFFERS])
            mentions_help = self._words.says("help", question.text)
            if mentions_help and not replies:
                replies = [Reply("y"), Reply("yes")]
            if self._opening.spot and len(spot.replies) >= len(self._opening.spot.replies):
                replies = [r for r in replies if self._words.says("help", f"{r.text} {r.label}")]
            spots += [self._probes.effect(spot, reply).spot for reply in replies]
        return spots

    def _prose(self, spot: Spot) -> tuple[str, Game]:
        """What is said before the first cards, and any long sentence after them."""
        other = self._probes.reach(Spot(steady(5), spot.replies))
        game = self._probes.reach(spot)
        steadfast = {sentence for turn in other.turns for sentence in text.sentences(turn.text)}
        kept, dealt = [], False
        for turn in game.turns:
            asked = text.sentences(self._questions.read(turn).text) if turn.wants else []
            for line in turn.lines:
                sentences = text.sentences(line)
                dealt |= any(text.numbers(s) for s in sentences if s not in steadfast)
                told = [s for s in sentences if s not in asked or self._is_rule(s)]
                said = " ".join(s for s in told if s in steadfast)
                if not dealt or self._is_rule(said):
                    kept.append(said)
        return "\n".join(kept), game

    def _is_rule(self, sentence: str) -> bool:
        return self._names_the_goal(sentence) and len(text.words(sentence)) >= _A_SENTENCE

    def _topics(self, prose: str) -> int:
        return sum(self._words.says(topic, prose) for topic in _TOPICS)

    def _explains(self, prose: str) -> bool:
        length, topics = len(text.words(prose)), self._topics(prose)
        if self._names_the_goal(prose):
            return (length >= _A_SENTENCE and topics > 0) or length >= _A_PARAGRAPH + 4
        return length >= _A_PARAGRAPH and topics >= 3

    def _might_explain(self, prose: str) -> bool:
        rest = "\n".join(
            sentence
            for sentence in text.sentences(prose)
            if self._topics(sentence) or not self._words.says("greeting", sentence)
        )
        length, topics = len(text.words(rest)), self._topics(rest)
        if self._names_the_goal(rest):
            return length >= _A_SENTENCE or topics > 0
        return (length >= 12 and topics >= 2) or length >= 2 * _A_PARAGRAPH

    def _names_the_goal(self, prose: str) -> bool:
        return model.GRAY_JACK in text.numbers(prose) or self._words.says("goal", prose)
