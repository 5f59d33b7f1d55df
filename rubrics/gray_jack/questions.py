"""What a program is asking, and which replies it offers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from grader import Source, Turn, Vocabulary
from rubrics.gray_jack import text

NAME = "Robin"
_AMOUNTS = ("1", "5", "10", "25", "100")
_USUAL = ("y", "n", "yes", "no", "h", "s", "hit", "stand", "stay", "1", "2", "0", "Y", "N", "q")
_REPLY_KINDS = ("hit", "stand", "yes", "no", "quit")
_NOT_REPLIES = ("a", "an", "the", "your", "any", "anything", "in", "to", "return")
_MOST_GUESSES = 48
_MOST_MENU_LINES = 9

_KEY = r"(?<![\w'’#$])(?P<key>[0-9]|[^\W0-9_])(?![\w'’])"
_LETTER = r"[^\W0-9_]"
_INITIAL = re.compile(rf"[(\[<](?P<key>{_LETTER})[)\]>](?P<rest>{_LETTER}+)")
_MENU_LINE = re.compile(rf"^[\W_]*{_KEY}\s*(?:[)\].:=>-]+|for\b|to\b)[\s'\"]*{_LETTER}")
_MARKED_KEYS = (
    re.compile(rf"{_KEY}(?=\s*(?:[)\].:=>-]+|for\b|to\b|if\b)[\s'\"(]*{_LETTER})"),
    re.compile(rf"(?<={_LETTER})\s*[(\[<=]\s*{_KEY}"),
    re.compile(r"(?<!\w)['\"‘“`](?P<key>\w{1,10}(?: \w{1,8})?)['\"’”`](?!\w)"),
    re.compile(r"[\[<(](?P<key>\w{1,10})[\]>)](?!\w)"),
    re.compile(r"\b(?P<key>\w+)(?=\s*[/\\]\s*\w|\|\w)"),
    re.compile(r"(?<=\w)(?:\s*[/\\]\s*|\|)(?P<key>\w+)"),
)
_OTHERWISE = re.compile(r"(?i)\b(?:else|other|otherwise)\b")
_NEGATIVE = re.compile(r"\w\W*[ ('\"\[]-[0-9]$")
_COMPARED = re.compile(r"""(?:[=!]=|equals\w*\(|cmp\(\w+,|\bcase)\s*(["'])([^"'\\\n]{1,12})\1""")
_LITERAL = re.compile(r"""(["'])(\w{1,10})\1""")


@dataclass(frozen=True)
class Reply:
    text: str
    label: str = ""  # what the question says that it does
    offered: bool = False  # whatever follows a reply that was not offered is never held against it


@dataclass(frozen=True)
class Question:
    text: str
    signature: str  # the same each time that this question is asked
    offers: tuple[Reply, ...]
    is_pause: bool
    buttons: bool

    @property
    def is_about_an_ace(self) -> bool:
        return {1, 11} <= set(text.numbers(self.text))


class Questions:
    def __init__(self, vocabulary: Vocabulary, source: Source) -> None:
        self._words = vocabulary
        self._read: dict[tuple[str, tuple[str, ...]], Question] = {}
        self._offers_in: dict[str, tuple[Reply, ...]] = {}
        code = "\n".join(file.text for file in source.files)
        self._literals = list(dict.fromkeys(found[2] for found in _LITERAL.finditer(code)))
        self._compared = _after_a_space(found[2] for found in _COMPARED.finditer(code))

    def read(self, turn: Turn) -> Question:
        key = (turn.text[-1500:], turn.options)
        if key not in self._read:
            asked = self._tail(key[0])
            offers = tuple(Reply(option, option, True) for option in turn.options)
            offers = offers or self._offers(asked)
            only_enter = bool(offers) and all(offer.text == "" for offer in offers)
            is_pause = only_enter and not self._offers_another_way(asked)
            signature = text.mask(" ".join((asked, *turn.options)))
            self._read[key] = Question(asked, signature, offers, is_pause, bool(turn.options))
        return self._read[key]

    def ranked(self, question: Question, wanted: str, unwanted: str) -> list[Reply]:
        """The offers, from the likeliest to mean `wanted` to the likeliest to mean `unwanted`."""
        return sorted(question.offers, key=lambda r: -self.leaning(question, r, wanted, unwanted))

    def leaning(self, question: Question, reply: Reply, wanted: str, unwanted: str) -> int:
        def lean(words: str, towards: str, away: str) -> int:
            return self._words.says(towards, words) - self._words.says(away, words)

        own = f"{reply.text} {reply.label}"
        if named := lean(reply.text, wanted, unwanted) or lean(reply.label, wanted, unwanted):
            return 2 * named
        return lean(own, "yes", "no") * (lean(question.text, wanted, unwanted) or 1)

    def side_reply(self, question: Question) -> Reply | None:
        """What keeps a game plain: an ace counts 1, and there is no doubling or splitting."""
        if question.is_about_an_ace:
            return next((o for o in question.offers if o.text == "1"), Reply("1", offered=True))
        if self._words.says("extras", question.text) and len(question.offers) == 2:
            return next((o for o in question.offers if self._is("no", o.text)), None)
        return None

    def free_answers(self, question: Question) -> list[Reply]:
        """Replies to a question that lists none, such as one for a name or a bet."""
        if question.buttons:
            return []
        name = Reply(NAME, offered=self._words.says("name", question.text))
        counts = self._words.says("amount", question.text)
        amounts = [Reply(amount, offered=counts) for amount in _AMOUNTS]
        if name.offered or counts:
            return [name] if name.offered else amounts
        return [] if question.offers else [name, Reply(""), *amounts]

    def guesses(self, question: Question, earlier_text: str) -> list[Reply]:
        """What a person would try when the offers do not work, or there are none."""
        if question.buttons:
            return []
        offered = [offer.text for offer in question.offers]
        variants = [
            variant
            for typed in offered
            for variant in (typed.lower(), typed.upper(), typed.title(), typed[:1].lower())
        ]
        told_earlier = [] if offered else list(self._offers(earlier_text[:3000]))
        said = text.words(question.text)[-8:]
        named = [word for word in said if self._is_reply_word(word)]
        letters = re.findall(r"(?<![\w'’])[^\W_](?![\w'’])", question.text)[-4:]
        guessed = (*variants, *_USUAL[:4], *letters, *named, *_USUAL, *self._literals, *said, "")
        replies: dict[str, Reply] = {}
        for reply in (*told_earlier, *map(Reply, guessed)):
            if reply.text not in offered:
                replies.setdefault(reply.text, Reply(reply.text, reply.label))
        return list(replies.values())[:_MOST_GUESSES]

    def _offers_another_way(self, asked: str) -> bool:
        """As in "Enter for a card, anything else to stop"."""
        says = self._words.says
        return (says("or", asked) or bool(_OTHERWISE.search(asked))) and (
            says("stand", asked) or says("quit", asked)
        )

    def _tail(self, output: str) -> str:
        """The last sentences: the question itself, and any menu that belongs to it."""
        pieces = [piece for piece in text.sentences(output) if any(map(str.isalnum, piece))]
        tail: list[str] = []
        asked = False
        for piece in reversed(pieces[-_MOST_MENU_LINES:]):
            asks = "?" in piece or "？" in piece
            lists = _MENU_LINE.match(piece) or any(o.text for o in self._offers(piece))
            if tail and not (asks and not asked) and not (lists and self._instructs(piece)):
                break
            tail.insert(0, piece)
            asked |= asks
        return "\n".join(tail)

    def _instructs(self, piece: str) -> bool:
        """Whether a sentence before the last one is part of the question."""
        if _MENU_LINE.match(piece) or _INITIAL.search(piece):
            return True
        short = len(text.words(piece)) <= 8 and not any(n > 9 for n in text.numbers(piece))
        replies = [offer for offer in self._offers(piece) if not offer.text.isdigit()]
        return short and (self._words.says("type", piece) or len(replies) > 1)

    def _offers(self, asked: str) -> tuple[Reply, ...]:
        """Marked keys come first: "Hit or stay? (h/s)" offers only h and s."""
        if asked not in self._offers_in:
            replies: dict[str, Reply] = {}
            for loosely in (False, True):
                if len(replies) < 2:
                    for line in asked.split("\n"):
                        for reply in self._offers_on(line, loosely):
                            replies.setdefault(reply.text, reply)
            self._offers_in[asked] = tuple(self._spelled_out(r, asked) for r in replies.values())
        return self._offers_in[asked]

    def _spelled_out(self, reply: Reply, asked: str) -> Reply:
        """Label a bare letter with the word that it begins."""
        if len(reply.text) == 1 and not text.words(reply.label):
            for word in text.words(asked):
                if word[0].lower() == reply.text.lower() and self._is_reply_word(word):
                    return replace(reply, label=word)
        return reply

    def _offers_on(self, line: str, loosely: bool) -> list[Reply]:
        initials = [Reply(m["key"], m["key"] + m["rest"], True) for m in _INITIAL.finditer(line)]
        if initials:
            return initials
        spans = {m.span("key") for pattern in _MARKED_KEYS for m in pattern.finditer(line)}
        if all(line[start:end].isdigit() for start, end in spans) and not text.words(line)[1:]:
            spans = spans if _MENU_LINE.match(line) else set()  # cards, as in "Hand: [3] [4]"
        tokens = list(re.finditer(r"\w+(?:['’]\w+)?", line))
        for token, after in pairwise(tokens):
            if self._is("type", token[0]) and self._may_be_typed(after[0], line[after.end() :]):
                spans.add(after.span())
        for token in tokens:
            if self._is("type", token[0]) and (named := self._compared.match(line, token.end())):
                start, end = named.span(1)
                spans = {span for span in spans if span[1] <= start or end <= span[0]}
                spans.add((start, end))
        spans = {(a - bool(_NEGATIVE.search(line[: a + 1])), b) for a, b in spans}
        if loosely:
            spans |= self._alternatives(line, tokens, bool(spans))
        keys = sorted(span for span in spans if not self._is("type", line[span[0] : span[1]]))
        lettered = [(start, end) for start, end in keys if not line[start:end].isdigit()]
        replies = _labelled(line, lettered if len(lettered) > 1 else keys)  # else it is a total
        rest = re.sub(r"(?i)enter \W?\w\b(?! key)", "", line)
        if self._words.says("pause", rest) or re.search(
            r"(?i)[\[<('\"](enter|return)[\]>)'\"]", line
        ):
            replies.insert(0, Reply("", line.split(" or ")[0], True))
        return replies

    def _alternatives(
        self, line: str, tokens: list[re.Match[str]], has_a_key: bool
    ) -> set[tuple[int, int]]:
        """The words on either side of "or", and any reply word listed before them."""
        spans = set()
        for index, (token, after) in enumerate(pairwise(tokens)):
            is_vague = self._is("type", after[0]) or after[0].lower() in _NOT_REPLIES
            if not index or not self._is("or", token[0]) or is_vague:
                continue
            spans.add(after.span())
            if not (has_a_key and self._may_be_typed(after[0], line[after.end() :])):
                spans.add(tokens[index - 1].span())
                listed = (t for t in tokens[:index] if line[t.end()] == ",")
                spans |= {t.span() for t in listed if self._is_reply_word(t[0])}
        return spans

    def _is_reply_word(self, word: str) -> bool:
        return any(self._is(kind, word) for kind in _REPLY_KINDS)

    def _is(self, kind: str, word: str) -> bool:
        return any(m.end() - m.start() == len(word) for m in self._words.find(kind, word))

    def _may_be_typed(self, word: str, rest: str) -> bool:
        """Whether the word after "type" is a reply, as in "type go to begin"."""
        if word.lower() in _NOT_REPLIES:
            return False
        is_last = self._is_reply_word(word) and not text.words(rest)
        return len(word) == 1 or is_last or re.match(r"\s*(to|for|if|or)\b", rest) is not None


def _after_a_space(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(
        {phrase.strip() for phrase in phrases} - {""}, key=lambda p: (-len(p), p)
    )
    return re.compile(rf" +({'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)", re.I)


def _labelled(line: str, keys: list[tuple[int, int]]) -> list[Reply]:
    """Each key with the words that follow it, or those before it where labels come first."""
    edges = [(0, 0), *keys, (len(line), len(line))]
    gaps = [line[edges[i][1] : edges[i + 1][0]] for i in range(len(edges) - 1)]
    bracketed = all(line[start - 1 : start] in ("(", "[", "=") for start, _ in keys)
    labels = gaps[1:] if text.words(gaps[-1]) else gaps[:-1] if bracketed else [""] * len(keys)
    return [
        Reply(line[start:end], label.strip(), True)
        for (start, end), label in zip(keys, labels, strict=True)
    ]
