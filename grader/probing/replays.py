"""Whether a program plays as many rounds as are wanted, and no more."""

from typing import TYPE_CHECKING, NoReturn

from grader.probing.effects import Effect
from grader.probing.luck import Luck
from grader.probing.reply import CRASH, Reply
from grader.probing.round import Round
from grader.reading.clauses import without_word

if TYPE_CHECKING:
    from grader.probing.rounds import Rounds


class Replays:
    def __init__(self, rounds: "Rounds") -> None:
        self._rounds, self._words = rounds, rounds.words

    def expect_another(self, luck: Luck, *plans: int) -> None:
        """Fail unless a round can be played for each plan, in a single run."""
        played = self._rounds.session(luck, *plans)
        self._require_an_offer(played[0])
        if len(played) < len(plans):
            self._ended_early(played[-1], len(played) + 1)
        self._require_the_right_way_round(played[0])

    def expect_a_way_out(self, luck: Luck, *plans: int) -> None:
        """Fail unless the user can end the program after these rounds, if they can be played."""
        played = self._rounds.session(luck, *plans)
        self._require_an_offer(played[0])
        last = played[-1]
        if len(played) < len(plans) or not (last.asks_what_next or last.restarted):
            return
        tried = []
        for effect in self._rounds.intervals.attempts_to_leave(last.ending.spot):
            if effect.exited:
                return self._require_a_known_way_out(last, effect)
            tried.append(effect)
        self._never_stops(last, tried)

    def _require_an_offer(self, last: Round) -> None:
        ending = last.ending
        if last.asks_what_next or last.restarted:
            return
        if ending.accident:
            ending.fail(f"No second game could be played. {ending.accident}", fault=CRASH)
        if not last.finished:
            message = "No game could be finished, so no second one could be played."
            ending.fail(message, fault="A game cannot be finished.")
        self._require_no_count(ending)
        asked = [self._rounds.questions.asked_in(turn).kind for turn in ending.turns[-2:-1]]
        how = "without letting you choose to play another"
        how = how if asked in ([], ["pause"]) else "and no answer led to another"
        message = f"Your program ended after this game, {how}."
        ending.fail(message, fault="There is no way to play again.")

    def _require_no_count(self, reply: Reply) -> None:
        asked = (self._rounds.questions.asked_in(turn) for turn in reply.spot.turns()[:-1])
        if any(self._words.says("count_prompt", question.text) for question in asked):
            reply.unsure("The program asks at the start how many games to play. Is that enough?")

    def _ended_early(self, last: Round, number: int) -> NoReturn:
        shown = self._rounds.again(last) or last.ending
        question = last.ending.question
        if shown.accident:
            shown.fail(f"Game {number} could not be played. {shown.accident}", fault=CRASH)
        self._require_no_count(shown)
        offered = [offer.text for offer in question.offers]
        is_clear = self._words.says("go_on", question.wording) or len(offered) > 1
        if last.asks_what_next and not is_clear:
            shown.unsure(f"No way was found to play game {number}. Is there one?")
        reason = "whatever you answer" if last.asks_what_next else "and does not ask"
        shown.fail(
            f"Your program does not go on to game {number}, {reason}. It should play for as long "
            "as the user wants.",
            fault="Asking for another game does not give one.",
        )

    def _require_the_right_way_round(self, last: Round) -> None:
        ending, says = last.ending, self._words.says
        question = ending.question
        if question.kind != "yes_no" or not last.asks_what_next or self._rounds.keys_at(ending):
            return
        onward = self._rounds.intervals.role(ending.spot).onward
        is_plain = says("again_prompt", question.text) and not says("quit_word", question.text)
        if is_plain and onward and onward == self._rounds.questions.answer(question, "no_word"):
            (self._rounds.again(last) or ending).fail(
                f"Answering {onward.text} starts another game, and the other answer does not.",
                fault="The answers to the replay question are the wrong way round.",
            )

    def _require_a_known_way_out(self, last: Round, leaving: Effect) -> None:
        """The program may only be choking on a stray reply."""
        typed, shown = leaving.offer.text, last.ending.spot.text()
        if leaving.is_offered or without_word(shown, typed) != shown:
            return
        kinds = ("yes_word", "no_word", "quit_word")
        is_natural = leaving.offer.label or any(self._words.is_just(kind, typed) for kind in kinds)
        if last.restarted or (len(last.ending.question.offers) > 1 and not is_natural):
            self._rounds.as_reply(leaving).unsure(
                f"Typing '{typed}' ends the program, but the user is never told so, and no reply "
                "that it offers does. Does that count as stopping when asked?"
            )

    def _never_stops(self, last: Round, tried: list[Effect]) -> NoReturn:
        ending, fault = last.ending, "The program does not stop when asked."
        question = ending.question
        if not tried or not (question.offers or self._words.says("go_on", question.text)):
            ending.unsure("No way was found to make the program stop. Is there one?")
        if last.restarted:
            message = "Your program starts the next game without asking, and has no way to stop."
            ending.fail(message, fault=fault)
        first = tried[0]
        is_the_way_out = len(question.offers) > 1 or self._words.says(
            "quit_word", first.offer.label
        )
        if first.is_offered and is_the_way_out:
            found = first.spot.accident or "It went on, and no other answer ended it either."
            message = f"Answering {first.offer.text} should end your program. {found}"
            Reply(self._rounds, first.spot, doubt=ending.doubt).fail(message, fault=fault)
        if any(effect.spot.accident for effect in tried):
            ending.unsure("The program crashed when it was asked to stop. Does it for you?")
        ending.fail("No answer to this question ends your program.", fault=fault)
