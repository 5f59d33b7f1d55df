"""Tells the engine what Gray Jack's moves and words are."""

from grader import Reply, Round, Rounds, Source, Submission, Vocabulary, numbers_in

# The engine's word lists, and the lists in rubric.yaml that add to them.
_LISTS = {
    **{f"{name}_word": name for name in ("yes", "no", "or", "quit", "help", "tie", "ahead")},
    **{f"{name}_prompt": name for name in ("pause", "name", "amount")},
    "go_on": "again",
    "again_prompt": "plainly_again",
    "count_prompt": "how_many",
    "type_verb": "type",
    "user_side": "user",
    "computer_side": "dealer",
    "win_verb": "wins",
    "lose_verb": "loses",
    "award_verb": "awards",
    "plain_tie": "plainly_tie",
    "setback": "busts",
    "negation": "not",
}


class Player:
    def __init__(self, submission: Submission, vocabulary: Vocabulary, source: Source) -> None:
        self._ace_questions: set[str] = set()
        words = vocabulary.aliased(_LISTS)
        self.rounds = Rounds(
            submission, words, source, go="hit", stop="stand", name="Robin", aside=self._keep_plain
        )
        self.can_stand = not self.rounds.tried or self.rounds.effect_of("stand") is not None

    def was_asked_about_an_ace(self, hand: Round) -> bool:
        return any(asked in hand.whole.masked for asked in self._ace_questions)

    def _keep_plain(self, reply: Reply) -> str | None:
        """An ace counts 1, and there is no doubling or splitting."""
        question, words = reply.question, reply.dialogue.words
        keys = [offer.text for offer in question.offers]
        is_the_choice = all(words.says(move, question.wording) for move in ("hit", "stand"))
        has_both_values = {1, 11} <= set(numbers_in(question.wording))
        if has_both_values and not is_the_choice and question.kind != "yes_no":
            self._ace_questions.add(question.key)
            return "1"
        if words.says("extras", question.text) and len(keys) == 2:
            return next((key for key in keys if words.is_just("no_word", key)), None)
        return None
