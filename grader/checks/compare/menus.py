"""Takes a student's program through a game of actions, by its own keys."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.checks.compare.attempts import Attempt, Straying, asking_for, luck_of, prompt_of
from grader.checks.compare.cases import Case
from grader.checks.compare.judge import quoted
from grader.checks.compare.lining_up import Follower, Manner
from grader.checks.compare.own_menu import offers_in
from grader.marking.checks import Unsure
from grader.play.chance import Draw
from grader.probing.dialogue import Dialogue
from grader.probing.reply import Reply, Typed
from grader.reading.clauses import likeness
from grader.reading.figures import figures_in

_OTHER_ACTION = "A choice does another's action."
_KEY = r"(?<![\w.])(\w) ?[)\].:=-] +"
_PRESET = re.compile(_KEY + r"\S{0,3} ?[0-9]{2}")  # 1) $20
_ENTRY = re.compile(_KEY + r"([^\W\d]+(?: [^\W\d]{2,})*)")


class MenuFollower:
    def __init__(self, dialogue: Dialogue, follower: Follower) -> None:
        self._dialogue, self._follower = dialogue, follower

    def has_plain_keys(self, cases: Sequence[Case]) -> bool:
        """Whether each action of these games has a key whose label names no other."""
        try:
            home = self._dialogue.play()
        except Unsure:
            return False
        keys, named_by = self._dialogue.keys_at(home), self._dialogue.actions.named_by
        used = {reply.action for case in cases for reply in case.replies} - {""}
        is_plain = all(len(named_by(offer.label)) < 2 for offer in home.question.offers)
        return keys is not None and used <= set(keys.typed) and is_plain

    def follow(self, case: Case, manner: Manner, tape: Sequence[Draw] | None = None) -> Attempt:
        """Raises Unsure if a person must show the way in, or say which key is an action's."""
        reply = self._dialogue.play(
            luck=luck_of(case.tape if tape is None else tape, case.seed, case.setup)
        )
        ends: list[int] = []
        straying = None
        for index, typed in enumerate(case.inputs):
            if not (case.replies[index + 1].action or case.replies[index].at_menu):
                reply = asking_for(typed, reply)
            if reply.ended or (straying := self._straying(reply, case, index)):
                break
            try:
                onward = self._move(reply, case, index, manner.spelt(typed))
            except Unsure as unsure:
                if unsure.wording:
                    raise
                straying = Straying(f"the game could not be followed. {unsure}")
                break
            ends.append(reply.spot.place)
            reply = onward
        else:
            straying = None if reply.ended else self._straying(reply, case, len(ends))
        attempt = Attempt.cut(case, reply.game, [*ends, reply.spot.place])
        lingers = attempt.complete and attempt.waiting and not case.replies[-1].waiting
        if lingers and not self._dialogue.keys_at(reply):
            attempt = self._follower.finish(case, Manner(), reply.spot, ends)
        attempt = attempt.doubted(reply.doubt or self._doubt())
        return replace(attempt, straying=straying, menu=self._menu(), by_action=True)

    def _move(self, reply: Reply, case: Case, index: int, typed: str) -> Reply:
        if action := case.replies[index + 1].action:
            return reply.then(action)
        if not self._dialogue.keys_at(reply):
            return reply.then(*self._past_presets(reply, case, index), Typed(typed))
        if case.replies[index].at_menu:  # what the reference does not offer, this one may
            return reply.then(*self._dialogue.wrong_keys(reply)[:1] or [Typed(typed, guess=True)])
        return reply.then(case.action_at(index), Typed(typed))  # only the reference asks again

    def _straying(self, reply: Reply, case: Case, index: int) -> Straying | None:
        """Why the program is not at the question that the reference is at, after this reply."""
        theirs, action = case.replies[index], case.action_at(index)
        coming = case.replies[index + 1] if index + 1 < len(case.replies) else None
        if not (theirs.waiting and action):
            return None
        if self._dialogue.keys_at(reply):
            if theirs.action and self._is_taken_for_unknown(action):
                message = f"your program treated its own key for {action} as an unknown one."
                return Straying(message, "A choice that is offered does nothing.")
            if theirs.at_menu or not coming or coming.action or _asks_again(case, index):
                return None
            message = f"the program went back to its menu, and asked nothing for {action}."
            return Straying(f"{message} Is that allowed?")
        asked = quoted(reply.question.text)
        if other := self._other_action(reply, case, action):
            message = f"your program asked {asked}, which belongs to {other}, not to {action}."
            return Straying(message, _OTHER_ACTION)
        if coming is None:
            return None
        offers = [offer.text.lower() for offer in reply.question.offers]
        if not coming.action:
            keys = max(sum(map(str.isdigit, offers)), len(_PRESET.findall(reply.spot.turn.text)))
            is_open = reply.question.kind != "yes_no" and keys < 2
            is_open |= bool(self._past_presets(reply, case, index))
            if not theirs.at_menu and (is_open or self._is_shared_choice(reply, case, index)):
                return None
        elif offers or (coming.action == action and not theirs.action):
            return None
        return Straying(
            f"the program asked {asked}, which the reference does not. Is that allowed?",
            is_allowed=theirs.ignored and not offers,
        )

    def _past_presets(self, reply: Reply, case: Case, index: int) -> list[Typed]:
        """The key for "Other amount", where the program offers some and the reference none."""
        says = self._dialogue.words.says
        text = reply.spot.turn.text
        entries = _ENTRY.findall(text) if len(_PRESET.findall(text)) > 1 else []
        entries += [(offer.text, offer.label) for offer in reply.question.offers]
        other = [Typed(key) for key, label in entries if says("other_word", label)]
        return [] if offers_in(case.replies[index].text, self._dialogue.words) else other[:1]

    def _is_shared_choice(self, reply: Reply, case: Case, index: int) -> bool:
        """Whether both programs offer the next input, as a key for the same thing."""
        menus = (reply.question.offers, offers_in(case.replies[index].text, self._dialogue.words))
        labels = [o.label for menu in menus for o in menu if o.text == case.inputs[index]]
        return len(labels) == 2 and likeness(*labels) >= 0.5

    def _doubt(self) -> str:
        """Keys that do the same as each other may not be the program's keys at all."""
        home = self._dialogue.play()
        keys = self._dialogue.keys_at(home)
        moves = [name for name in self._dialogue.actions.moves if keys and name in keys.typed]
        if len(moves) > 1 and len({home.then(name).text for name in moves}) == 1:
            return "all the keys that were tried do the same"
        return ""

    def _is_taken_for_unknown(self, action: str) -> bool:
        """Whether a key that the menu lists gets the complaint that a wrong key gets."""
        keys = self._dialogue.keys_at(home := self._dialogue.play())
        wrong = self._dialogue.wrong_keys(home)
        if not (keys and keys.is_listed and wrong and home.then(action).asks(action)):
            return False
        complaint = home.then(wrong[0])
        return complaint.text == home.then(action).text and not set(complaint.lines) <= set(
            home.lines
        )

    def _other_action(self, reply: Reply, case: Case, action: str) -> str:
        """The action whose question this plainly is, if that is not the one that was chosen."""
        dialogue, question = self._dialogue, reply.question
        named = dialogue.actions.named_by(question.text)
        keys = dialogue.keys_at(home := dialogue.play())
        if action in named or not keys or dialogue.words.says("code_prompt", question.text):
            return ""
        firsts = {name: home.then(name) for name in keys.typed if name in dialogue.actions.moves}
        is_first = reply.moves[-1] == action
        takes_a_value = any(r.action == action and not r.at_menu for r in case.replies)
        for other, first in firsts.items():
            if other == action:
                continue
            if first.question.key == question.key:
                is_own = takes_a_value and firsts[action].question.key == question.key
                is_plain = other in named or dialogue.words.says("amount_prompt", question.text)
                if is_plain and not is_own:
                    return other
            elif is_first and named == [other] and not first.asks(action):
                is_swapped = action in dialogue.actions.named_by(first.question.text)
                return other if is_swapped else ""
        return ""

    def _menu(self) -> frozenset[str]:
        home = self._dialogue.play()
        keys = self._dialogue.keys_at(home)
        offered = {*(keys.typed.values() if keys else ()), *(o.text for o in home.question.offers)}
        return frozenset(
            line
            for line in home.lines
            if all(figure.shown.lstrip("-") in offered for figure in figures_in(line))
        )


def _asks_again(case: Case, index: int) -> bool:
    """Whether the reference has refused a value, and is back at its action's first question."""
    if case.replies[index].action:
        return False
    chosen = next(reply for reply in case.replies[index::-1] if reply.action and reply.text)
    return prompt_of(chosen.text) == prompt_of(case.replies[index].text)
