"""A built program, which can be played any number of times."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.languages.base import Launch
from grader.play import protocol
from grader.play.folder import Content, WorkingFolder
from grader.play.game import Game
from grader.play.hangs import FirstInputHangs
from grader.play.host import Host
from grader.play.protocol import Event
from grader.play.script import Script, Target
from grader.play.setup import NO_SETUP
from grader.sandbox import Job, Sandbox

# CPU allowed for one turn, by the number of hangs so far: a program that has been seen to hang
# is not waited for at the same length again.
TURN_SECONDS = 2
_TURN_CPU_MS = (2000, 500, 250, 250, 100)
_MOST_ENDLESS_GAMES = 150
_MOST_CPU_SECONDS = 60


# Given a way to begin the real game, it makes the game that checks see.
Disguise = Callable[[Callable[[Script], Game], Script], Game]


class CannotPlay(Exception):
    """Playing on would tell nothing, so a person has to look."""


class Program:
    def __init__(
        self, launch: Launch, sandbox: Sandbox, folder: Path, data: Mapping[str, Path]
    ) -> None:
        """`data` are the files to put in the program's working directory, by relative path."""
        self._launch = launch
        self._sandbox = sandbox
        self._folder = folder
        self._data = data
        self._refill = launch.refill
        self._launches = {False: launch}  # by whether unset memory is refilled
        self._host: Host | None = None
        self._game: Game | None = None
        self._scratch: WorkingFolder | None = None
        self._hangs = 0
        self._first_input_hangs = FirstInputHangs()
        self._setup = NO_SETUP
        self._endless_games = 0
        self._gave_up = ""
        self.turn_seconds: float = TURN_SECONDS
        self.today = ""  # for a game that sets no date of its own
        self.notes = launch.notes
        self.target = Target()  # for its games' replay codes
        self.least_turn_seconds = 0  # for a run whose turns are slow even when they are right
        self.isolated = False  # whether each game gets a host and a folder of its own
        self.disguise: Disguise | None = None

    def start(self, script: Script, *, pictures: bool = False) -> Game:
        """Begin a game, leaving any other, and play as much of the script as it takes."""
        begin, script = partial(self._begin, pictures=pictures), replace(script, target=self.target)
        game = self.disguise(begin, script) if self.disguise else begin(script)
        game.played_by = self
        for step in script.steps:
            if not game.running:
                break
            if step.text is None:
                game.close_input()
            else:
                game.send(step.text, draws=step.draws)
        return game

    def _begin(self, script: Script, pictures: bool) -> Game:
        self._leave_game()
        if self._gave_up:
            raise CannotPlay(self._gave_up)
        self._choose_filling(script.refilled)
        setup = replace(script.setup, today=script.setup.today or self.today)
        files: dict[str, Content] = {
            **self._data,
            **{name: text.encode(errors="replace") for name, text in setup.files},
        }
        if self.isolated or not self._is_ready_with(files):
            self._start_host(files)
        if setup != self._setup:
            self._setup, self._first_input_hangs = setup, FirstInputHangs()
        cpu_ms = self._turn_cpu_ms
        opening = protocol.game_command(script.seed, cpu_ms, pictures, script.draws, setup)
        self._game = Game(self._exchange, opening, script)
        return self._game

    def start_alone(self, script: Script) -> Game:
        """Isolate this game and all later ones. It is played even if others are now refused."""
        self.isolated = True
        refusal, self._gave_up = self._gave_up, ""
        try:
            return self.start(script)
        finally:
            self._gave_up = refusal or self._gave_up

    @property
    def games_may_interfere(self) -> bool:
        """False only if no game can have left anything for a later one to find."""
        return not self._launch.forks

    @property
    def has_unset_memory(self) -> bool:
        """Whether its language lets it read a value that it never set."""
        return self._refill is not None

    def close(self) -> None:
        """Stop the host. A later game starts a new one."""
        if self._game:
            self._game.detach()
        if self._host:
            self._host.close()
        if self._scratch:
            self._scratch.remove()
        self._host = self._game = self._scratch = None

    @property
    def _turn_cpu_ms(self) -> int:
        usual = _TURN_CPU_MS[0 if self.isolated else min(self._hangs, len(_TURN_CPU_MS) - 1)]
        return max(int(usual * self._patience), self.least_turn_seconds * 1000)

    @property
    def _patience(self) -> float:
        return self.turn_seconds / TURN_SECONDS * self._launch.slowness

    def _choose_filling(self, refilled: bool) -> None:
        if self._refill is None:
            return
        if refilled not in self._launches:
            self._launches[refilled] = self._refill()
        if self._launch is not self._launches[refilled]:
            self.close()
            self._launch = self._launches[refilled]

    def _is_ready_with(self, files: Mapping[str, Content]) -> bool:
        if not (self._host and self._host.alive and self._scratch):
            return False
        try:
            self._scratch.reset(files)
        except OSError:  # a new folder mends it, or shows that the machine is at fault
            return False
        return True

    def _start_host(self, files: Mapping[str, Content]) -> None:
        self.close()
        scratch = self._scratch = WorkingFolder(self._folder)
        scratch.reset(files)
        launch = self._launch
        limits = replace(launch.limits, cpu_seconds=int(launch.limits.cpu_seconds * self._patience))
        job = Job(launch.argv, scratch.path, launch.readable, launch.env, limits)
        self._host = Host(job, self._sandbox, scratch.written)

    def _leave_game(self) -> None:
        game, host, self._game = self._game, self._host, None
        if game is None:
            return
        game.detach()
        if game.running and host and host.alive:
            _, event = host.exchange(protocol.QUIT, 1)
            if event["event"] != "end":
                host.close()

    def _exchange(self, command: bytes) -> tuple[bytes, Event]:
        assert self._host is not None
        if not self.isolated and (hang := self._first_input_hangs.foretell(command)):
            if self._host.exchange(protocol.QUIT, 1)[1]["event"] != "end":
                self._host.close()
            return hang
        output, event = self._host.exchange(command, self._turn_cpu_ms / 1000)
        self._first_input_hangs.record(command, output, event)
        if "where" in event:
            event["where"] = self._launch.locate(event["where"])
        how = event.get("how")
        self._hangs += how == "hung"
        self._endless_games += how in ("hung", "flooded")
        if self._endless_games > _MOST_ENDLESS_GAMES:
            self._gave_up = "The program ran into an endless loop in too many games to go on."
        if how == "stalled":
            self._gave_up = event.get("error") or (
                "The program waits for something other than typed input, such as a window, "
                "a timer or the keyboard itself, so it could not be played."
            )
            raise CannotPlay(self._gave_up)
        if self._host.has_used(_MOST_CPU_SECONDS * self._patience):
            self._gave_up = "The program is too slow to play all the games that marking needs."
            raise CannotPlay(self._gave_up)
        return output, event
