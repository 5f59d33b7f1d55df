"""The replies that one line of output offers, in any of the ways that menus are written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from grader.reading.clauses import words_in
from grader.reading.vocabulary import Vocabulary

_LETTER = r"[^\W\d_]"
_SHORT = rf"(?:(?<![\w-])-1|\d{{1,2}}|{_LETTER}|[-+<>])"
_SIGN = r"(?<![^\s(])[-+<>](?= \w)"  # a key only where it is explained, as in "+ for higher"
_INITIAL = re.compile(
    rf"(?P<front>{_LETTER}*)[(\[<](?P<key>{_LETTER})[)\]>](?P<rest>{_LETTER}+)"
    rf"|(?<![\w(])(?P<capital>[A-Z])\)(?P<tail>[a-z]+)"
)
_ENCLOSED = re.compile(
    rf"(?<!\w)['\"‘“`«] ?(?P<a>-?\w{{1,12}}(?: \w{{1,8}})?|[-+<>=]) ?['\"’”`»](?!\w)"
    rf"|[\[<{{] ?(?P<b>-?\w{{1,12}}) ?[\]>}}](?!{_LETTER})|\( ?(?P<c>{_SHORT}) ?\)|\[(?P<d>\d)\]"
)
_TOKEN = re.compile(
    rf"{_SIGN}|(?<![\w-])-1(?!\w)|[$€£#]?\d+(?:[.,]\d\d+)?(?!{_LETTER})|\w+(?:['’]\w+)?"
)
_MARK_AFTER = re.compile(
    rf"\s*(?:[).:=>\]|│║→–—-]+|\.{{2,}})[\s'\"(]*(?=[^\s\d])|\s\((?={_LETTER}{{2}})"
)
_MARK_BEFORE = re.compile(rf"(?<={_LETTER}|\))\s*(?P<mark>=>?|:|-+>|→|\s[-–—]|(?:\.\s?){{2,}})\s*$")
_GOES_ON = re.compile(r" +\w|\s*(?:-|\.\.)\s*\d")
_SLASHED = re.compile(r"(?<![\w/])-?\w+(?:(?:\s?[/\\]\s?|\|)-?\w+)+")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]+)[)\]]")
_SEPARATOR = re.compile(r"[,;|│║/?!]|\s{2,}|\t|(?<=\w\w)\.\s")


@dataclass(frozen=True)
class Offer:
    text: str  # what to type
    label: str = ""  # what the program says that it does
    form: str = ""  # how it is marked, which the entries of one menu have in common


@dataclass(frozen=True, order=True)
class _Key:
    start: int
    end: int
    text: str
    form: str


class OfferReader:
    def __init__(self, words: Vocabulary, is_label: Callable[[str], bool]) -> None:
        """`is_label` knows the words that an entry may have, which settles doubtful layouts."""
        self._words, self._is_label = words, is_label
        self._read: dict[str, tuple[Offer, ...]] = {}

    def on_line(self, line: str) -> tuple[Offer, ...]:
        """Keys that are marked as such come first: "Hit or stay? (h/s)" offers only h and s."""
        if line not in self._read:
            plain = _INITIAL.sub(_spell_out, line[:400])
            marked, listed = self._marked(plain), self._listed(plain)
            if not all(offer.text in [m.text for m in marked] for offer in listed):
                # As in "(h/l, q to quit)", a key may stand beside the list.
                keys = [offer.text for offer in listed]
                extra = [o for o in marked if o.text not in keys and self._is_label(o.label)]
                is_aside = all(offer.form in ("explained", "told", "beside") for offer in extra)
                together = [*listed, *extra] if is_aside else listed
                marked = marked if len(marked) > len(listed) else together
            if len(marked) < 2 and len(loose := self._alternatives(plain)) > 1:
                keys = [offer.text.lower() for offer in loose]
                marked = [*(offer for offer in marked if offer.text.lower() not in keys), *loose]
            self._read[line] = tuple(marked)
        return self._read[line]

    def _marked(self, line: str) -> list[Offer]:
        keys: list[_Key] = []
        for key in (*self._enclosed(line), *self._bare(line)):
            if all(key.end <= other.start or other.end <= key.start for other in keys):
                keys.append(key)
        dotted = [key for key in keys if key.text.isdigit() and line[key.end :].startswith(".")]
        if not any(self._opens_a_list(line[: key.start]) for key in dotted):
            keys = [
                k for k in keys if k not in dotted or k.form != "before."
            ]  # "You have 6. Roll?"
        keys.sort()
        if keys and keys[0].form.startswith(("before", "enclosed")):  # "1. Choose heads"
            keys = [key for key in keys if key.form != "told" or len(key.text) < 3]
        labels = self._labels(line, keys)
        offers = [Offer(k.text, label, k.form) for k, label in zip(keys, labels, strict=True)]
        # "Score: 3" and "Z is not a move" have the shape of an entry.
        doubtful = ("after", "explained") if len(offers) == 1 else ("after",)
        return [o for o in offers if o.form not in doubtful or self._is_label(o.label)]

    def _opens_a_list(self, left: str) -> bool:
        last = "".join(left.split()[-1:])
        return not last[-1:].isalnum() or self._words.is_just("type_verb", last)

    def _enclosed(self, line: str) -> Iterator[_Key]:
        for match in _ENCLOSED.finditer(line):
            text = match[match.lastgroup or 0]
            is_plural = text == "s" and line[match.start() - 1 : match.start()].isalpha()
            if not is_plural or self._is_label(line[: match.start()].split()[-1]):
                is_enter = self._words.is_just("enter_key", text)
                yield _Key(*match.span(), "" if is_enter else text, "enclosed")

    def _bare(self, line: str) -> Iterator[_Key]:
        tokens = list(_TOKEN.finditer(line))
        texts = ["", *(token[0] for token in tokens), ""]
        for before, token, after in zip(texts, tokens, texts[2:], strict=False):
            left, right = line[: token.start()], line[token.end() :]
            if self._is_enter(before, token[0], after, right):
                yield _Key(*token.span(), "", "told")
            elif form := self._form(before, token[0], after, left, right):
                yield _Key(*token.span(), token[0], form)
        for phrase in self._words.find("otherwise", line) if line.isascii() else ():
            yield _Key(*phrase.span(), "x", "otherwise")

    def _is_enter(self, before: str, word: str, after: str, right: str) -> bool:
        """Whether it is the key, and not the verb in "Enter 1 to roll"."""
        is_just = self._words.is_just
        if not is_just("enter_key", word):
            return False
        introduces = is_just("for_word", after) and not right.lstrip().startswith(("'", '"'))
        if word.lower() == "return" and not is_just("type_verb", before):
            return False
        return is_just("type_verb", before) or introduces or right.lstrip().startswith("=")

    def _form(self, before: str, word: str, after: str, left: str, right: str) -> str:
        """How the word is marked as a key, if it is."""
        is_just = self._words.is_just
        explained = is_just("for_word", after) and right.lstrip().startswith(after)
        explained &= not re.match(r"\s*\w+\s+\d", right)  # "1 to 10"
        if not word[-1].isalnum():
            return "explained" if explained and (before or self._is_label(right)) else ""
        follows_an_entry = (
            self._is_label(before) and right.startswith((") ", ". ")) and word.isdigit()
        )
        if is_just("type_verb", before) and left.rstrip().endswith(before) and not follows_an_entry:
            is_last = is_just("or_word", after) or not _GOES_ON.match(right)
            # "Enter deposit:" asks for a deposit, and not for the word.
            asks_for_it = len(word) > 2 and right.lstrip().startswith(":")
            asks_for_it &= before.isupper() or not word.isupper()
            if self._may_be_typed(word, before) and (explained or (is_last and not asks_for_it)):
                return "told"
        if not re.fullmatch(_SHORT, word):
            is_named = self._is_label(word) and re.match(r"\s+(?:-+|=|:)\s+\D", right)
            return "word" if is_named and not any(map(str.isalnum, left)) else ""
        is_a_word = word.lower() in "aio"
        opens_entry = not left.rstrip()[-1:].isalnum() or left.endswith("  ")
        if explained:
            return "explained" if opens_entry or not is_a_word else ""
        if (mark := _MARK_AFTER.match(right)) and (
            opens_entry or word.isdigit() or self._is_label(after) or right.startswith("=")
        ):
            return f"before{mark[0].strip()[:1]}"
        if _MARK_BEFORE.search(left) and not re.match(r" \w", right):
            return "after"
        entry = " ".join(right.split()[:3]) if opens_entry and word.isdigit() else after
        leads = self._is_label(entry) and right.startswith(" ") and (opens_entry or word.isdigit())
        trails = self._is_label(before) and word.isdigit() and left.rstrip().endswith(before)
        return "beside" if (leads or trails) and not is_a_word else ""

    def _may_be_typed(self, word: str, verb: str) -> bool:
        """As START may in "Type START", but not the amount in "Enter amount to deposit"."""
        if re.fullmatch(_SHORT, word):
            return True
        stands_out = word.isupper() and not verb.isupper()
        is_plain = any(
            self._words.is_just(k, word) for k in ("type_verb", "filler_word", "code_prompt")
        )
        return not is_plain and (stands_out or self._is_label(word))

    def _labels(self, line: str, keys: list[_Key]) -> list[str]:
        """The words after each key, or those before it: whichever names more entries."""
        edges = [0, *(edge for key in keys for edge in (key.start, key.end)), len(line)]
        gaps = [self._pieces(line[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        worded = [[piece for piece in gap if self._says_something(piece)] or [""] for gap in gaps]
        after, before = [gap[0] for gap in worded[1:]], [gap[-1] for gap in worded[:-1]]
        options = [after, before]
        if len(keys) > 1 and all(len(gap) > 1 for gap in gaps[1:-1]):  # each has its own part
            pairs = pairwise(gaps)
            options.insert(0, [b[0] if self._says_something(b[0]) else a[-1] for a, b in pairs])
        if all(key.form == "after" for key in keys):
            options = [before]

        def merit(labels: list[str]) -> tuple[int, int]:
            return sum(map(self._is_label, labels)), sum(map(self._says_something, labels))

        return [label.strip(" \t.:=-–—>)]|│║*'\"(") for label in max(options, key=merit)]

    def _says_something(self, piece: str) -> bool:
        is_verb = self._words.is_just  # "hit" is one, unless it is a move of the game
        return any(not is_verb("type_verb", w) or self._is_label(w) for w in words_in(piece))

    def _pieces(self, gap: str) -> list[str]:
        words = (w if not self._words.is_just("or_word", w) else "," for w in gap.split(" "))
        return _SEPARATOR.split(" ".join(words))

    def _listed(self, line: str) -> list[Offer]:
        """Keys given together, as in "(y/n)" and "[1, 2 or 3]", with the words that they match."""
        groups = [(m, re.split(r"\s?[/\\|]\s?", m[0])) for m in _SLASHED.finditer(line)]
        groups += [(m, self._pieces(m[1])) for m in _BRACKETS.finditer(line)]
        for match, pieces in sorted(groups, key=lambda group: -group[0].end()):
            keys = [key for piece in pieces if (key := piece.strip(" '\""))]
            numbers = [key for key in keys if key.isdigit()]
            is_menu = not numbers or (is_run(numbers) and len(numbers) == len(keys))
            if len(keys) > 1 and is_menu and all(re.fullmatch(r"\w+", key) for key in keys):
                return self._in_parallel(keys, line[: match.start()])
        return []

    def _in_parallel(self, keys: list[str], lead: str) -> list[Offer]:
        named = [offer.text for offer in self._alternatives(lead)]
        named += [] if named else [word for word in words_in(lead) if self._is_label(word)]
        offers = []
        for place, key in enumerate(keys):
            begun = [word for word in named if word.lower().startswith(key.lower())]
            if len(key) > 1 or self._is_yes_or_no(keys):
                label = key
            elif len(begun) == 1:
                label = begun[0]
            else:
                label = named[place] if len(named) == len(keys) else ""
            offers.append(Offer(key, label, "listed"))
        return offers

    def _is_yes_or_no(self, keys: list[str]) -> bool:
        is_just = self._words.is_just
        return all(any(is_just(kind, key) for key in keys) for kind in ("yes_word", "no_word"))

    def _alternatives(self, line: str) -> list[Offer]:
        """The words on either side of "or", and those listed before them."""
        tokens = list(_TOKEN.finditer(line))
        for index in range(len(tokens) - 2, 0, -1):
            if not self._words.is_just("or_word", tokens[index][0]):
                continue
            first = index - 1
            while first and line[tokens[first - 1].end() : tokens[first].start()].strip() == ",":
                first -= 1
            later = [t[0] for t in tokens[index + 1 : index + 4]]
            last = next((w for w in later if len(w) == 1 or self._is_label(w)), later[0])
            earlier = [t[0] for t in tokens[first:index]]
            named = [t[0] for t in tokens[max(index - 4, 0) : index] if self._is_label(t[0])]
            listed = [*(earlier if len(earlier) > 1 else named[-1:] or earlier), last]
            if all(len(word) == 1 for word in listed):
                return self._in_parallel(listed, line[: tokens[first].start()])
            if not any(self._words.is_just("filler_word", word) for word in listed):
                return [Offer(word, word, "word") for word in listed]
        return []


def is_run(numbers: list[str]) -> bool:
    """Whether they could number a menu: no two alike, and counting up from 0 or 1."""
    values = sorted(map(int, numbers))
    counts = any(low in (0, 1) and high == low + 1 for low, high in pairwise(values))
    return counts and len(set(values)) == len(values)


def relabelled(offer: Offer, others: tuple[Offer, ...]) -> Offer:
    """A bare key takes the label that another line gave it."""
    labels = [other.label for other in others if other.text.lower() == offer.text.lower()]
    return replace(offer, label=offer.label or next(filter(None, labels), ""))


def _spell_out(match: re.Match[str]) -> str:
    key = match["key"] or match["capital"]
    return f"[{key}] {match['front'] or ''}{key}{match['rest'] or match['tail']}"
