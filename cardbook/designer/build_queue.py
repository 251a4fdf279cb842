"""Builds packs in the background, with progress and cancelling, and asks before replacing cards."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from cardbook.api import render
from cardbook.batches import Built, Cancelled, write_zips
from cardbook.designer.built_files import BuiltPacks, counts, files_of
from cardbook.designer.bundles import BundleChoices, write_bundle
from cardbook.designer.config_files import ConfigFile, Revision
from cardbook.designer.edits import edited
from cardbook.designer.messages import Json, shown_problems
from cardbook.errors import Problem, counted, error_at
from cardbook.generator import fresh_seed
from cardbook.jobs import Job, load_job
from cardbook.model.pack import Config
from cardbook.model.result import Progress
from cardbook.pipeline import run_job
from cardbook.previews import forecast
from cardbook.system_errors import problems_of, warnings_of
from cardbook.threads import Event, thread_pool

# For each stage: its label, where it starts on the progress bar, and how much of the bar it takes.
_STAGES = {"cards": ("Dealing the cards", 0.0, 0.2), "pages": ("Drawing the pages", 0.2, 0.75)}


class BuildTask:
    """One build. If cancelled, each folder holds either its old pack or its new one."""

    def __init__(self, revision: Revision, work: Callable[["BuildTask"], Sequence[Problem]]) -> None:
        self.name, self.revision = secrets.token_hex(6), revision
        self.state: Literal["running", "done", "failed", "cancelled"] = "running"
        self.text, self.fraction = "Starting", 0.0
        self.problems: list[Json] = []
        self._cancelled = Event()
        self._thread = thread_pool(1, "build")
        self._work = work
        self.on_progress: Callable[[], None] = lambda: None

    def start(self) -> None:
        """Runs it in its own thread."""
        self._thread.submit(self.run)

    def progress(self, part: int, parts: int) -> Progress:
        def report(stage: str, done: int, total: int) -> None:
            self.on_progress()
            if self._cancelled.is_set():
                raise Cancelled
            text, start, share = _STAGES[stage]
            self.text = f"{text} of set {part + 1} of {parts}" if parts > 1 else text
            self.fraction = max(self.fraction, (part + start + share * done / max(total, 1)) / parts)

        return report

    def announce(self, text: str) -> None:
        """For a last step, which has no progress of its own and cannot be cancelled."""
        self.text = text
        self.on_progress()

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self) -> None:
        self._thread.shutdown()

    def run(self) -> None:
        try:
            with self.revision.restricting_paths():
                self.problems = shown_problems(self.revision, (), self._work(self))
            self.text, self.fraction, self.state = "Done", 1.0, "done"
        except Cancelled:
            self.text, self.state = "Cancelled", "cancelled"
        except Exception as error:
            self.problems = shown_problems(self.revision, problems_of(error), warnings_of(error))
            self.text, self.state = "The pack could not be made", "failed"


class BuildQueue:
    """Starts builds, at most one at a time for each config, and keeps each config's latest."""

    def __init__(self, built: BuiltPacks, on_built: Callable[[Revision], None]) -> None:
        self._built, self._on_built = built, on_built
        self.start: Callable[[BuildTask], None] = BuildTask.start
        """Where there are no threads, this is replaced by a function that saves the task for later."""
        self._tasks: dict[str, BuildTask] = {}

    def task(self, name: str) -> BuildTask:
        if name not in self._tasks:
            cause = "The designer has been started again since that began."
            raise error_at(cause, "Make the pack again.", None, code="unknown-name")
        return self._tasks[name]

    def status(self, name: str) -> Json:
        task = self.task(name)
        state = task.state
        made = self._built.details(task.revision) if state == "done" else None
        return {
            "state": state,
            "text": task.text,
            "fraction": task.fraction,
            "problems": task.problems,
            "made": made,
            "summary": self._built.summary(task.revision),
            "version": task.revision.version,
            "stamp": self._built.stamp(task.revision),
        }

    def running(self, config: Path) -> str | None:
        """The name of the config's running task, if it has one."""
        tasks = list(self._tasks.values())
        return next(
            (one.name for one in tasks if one.state == "running" and one.revision.path == config), None
        )

    def make(self, file: ConfigFile, version: str, *, replace: bool = False, afresh: bool = False) -> Json:
        """Starts a build. If it would replace existing cards, asks for confirmation unless `replace`."""
        revision = file.expect(version)
        if (running := self.running(revision.path)) and self._tasks[running].revision is revision:
            return {"job": running}
        self._require_idle(revision)
        job = Job(revision.path, self._built.out, advise_reprints=False)
        config = self._load(file, revision, job)
        if not replace and (question := self._question(revision, config, afresh)):
            return {"confirm": question}
        if afresh and config.seed is not None:
            # Otherwise the preview, and the next Make, would go back to the old cards.
            new_seed = {"op": "set", "path": ["seed"], "value": fresh_seed()}
            revision, afresh = file.write(edited(revision, [new_seed]), version), False
            config = self._load(file, revision, job)
        return self._start(revision, partial(self._build, job, config, afresh))

    def reprint(self, revision: Revision, player: int) -> Json:
        folder = self._idle_folder(revision)

        def work(task: BuildTask) -> Sequence[Problem]:
            result = render(folder, player=player, progress=task.progress(0, 1))
            self._built.record_reprint(revision, player, result)
            return result.warnings

        return self._start(revision, work)

    def additions(self, revision: Revision) -> Json:
        """Makes the files of "Print only these", for a pack that was built elsewhere."""
        self._idle_folder(revision)
        return self._start(revision, self._print_additions)

    def bundle(self, revision: Revision, choices: BundleChoices) -> Json:
        folder = self._idle_folder(revision)

        def work(task: BuildTask) -> Sequence[Problem]:
            warnings = write_bundle(folder, choices, task.progress)
            self._built.record_bundle(revision, choices)
            return warnings

        return self._start(revision, work)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        for task in self._tasks.values():
            task.wait()

    def _require_idle(self, revision: Revision) -> None:
        if self.running(revision.path):
            raise error_at(
                "This pack is still being made.", "Wait for it, or cancel it.", None, code="pack-busy"
            )

    def _start(self, revision: Revision, work: Callable[[BuildTask], Sequence[Problem]]) -> Json:
        self._tasks = {name: one for name, one in self._tasks.items() if one.revision.path != revision.path}
        task = BuildTask(revision, work)
        self._tasks[task.name] = task
        self.start(task)
        return {"job": task.name}

    def _idle_folder(self, revision: Revision) -> Path:
        self._require_idle(revision)
        return self._built.folder(revision)

    def _load(self, file: ConfigFile, revision: Revision, job: Job) -> Config:
        """Loaded before the build starts, so that a later edit cannot change what the user has confirmed."""
        with revision.restricting_paths():
            config = load_job(job)
        file.expect(revision.version)
        return config

    def _question(self, revision: Revision, config: Config, afresh: bool) -> Json | None:
        loss = forecast(config, self._built.next_packs.folder(revision).parent, afresh=afresh)
        if not loss.replaces:
            return None
        count = sum(map(len, loss.replaced.values()))
        text = (
            f"This replaces {counted(count, 'card')} that you have already made (code {loss.old_code}). "
            "If they are printed, do not mix them with the new ones."
        )
        return {"text": text, "replaced": count, "old_code": loss.old_code}

    def _build(self, job: Job, config: Config, afresh: bool, task: BuildTask) -> list[Problem]:
        built, revision = self._built, task.revision
        if before := built.found(revision):
            # The page may never have seen this pack, and newcomers are counted from it.
            built.printing(revision, before)
        deal = built.next_packs.deal(revision, config, afresh=afresh)
        result = run_job(job, config, deal, progress=task.progress(0, 1))
        built.next_packs.forget_seed(revision)
        task.announce("Packing the zip")
        [zipped] = write_zips([job], [Built.of(result)])
        built.record(revision, result, zipped.path)
        self._print_additions(task)
        built.record_current(revision)
        self._on_built(revision)
        return [*(one for one in result.warnings if one.code != "zip-removed"), *zipped.warnings]

    def _print_additions(self, task: BuildTask) -> Sequence[Problem]:
        """A build removes the files of earlier additions, so all are drawn again."""
        built, revision = self._built, task.revision
        folder, record = built.folder(revision), built.require(revision)
        added = built.printing(revision, record)["added"]
        for addition in filter(partial(counts, record), added):
            task.announce("Drawing the new pages")
            player, game = (
                range(run[0], run[1] + 1) if (run := addition.get(what)) else None
                for what in ("player", "game")
            )
            addition.update(files=files_of(render(folder, player=player, game=game)), stamp=record["stamp"])
        built.additions.set_files(revision, record["code"], added)
        return ()
