"""Proves a play-test's adventure in a worker process, so that the author's keys never wait for it."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal, TypeAlias

from fatum_tui.analysis.walkthroughs.header import format_header
from fatum_tui.analysis.walkthroughs.write import as_yaml
from fatum_tui.authoring.paths import relative_path
from fatum_tui.model.errors import PlayError
from fatum_tui.text.files import error_reason

if TYPE_CHECKING:
    from fatum_tui.analysis.proof.report import ProofReport, ReportedProblem

# `idle` is before the first proof and while the files have errors. `failed` is a worker that gave no report.
ProofStatus: TypeAlias = Literal["idle", "running", "ready", "failed"]


class _ProofProcess:
    """One worker, and the thread that collects its output.

    It is a fresh interpreter on every system: forking is unsafe beside threads, and `multiprocessing` cannot spawn
    while Textual has replaced the standard streams.
    """

    def __init__(self, path: str) -> None:
        # With -P and this process's own path, a Python file in the author's folder is never imported.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "fatum_tui.authoring.proof_worker", str(relative_path(path))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self.pid = self._process.pid
        self.report: ProofReport | None = None
        self._collector = threading.Thread(target=self._collect, daemon=True)
        self._collector.start()

    def _collect(self) -> None:
        with self._process as process:
            assert process.stdout is not None
            output = process.stdout.read()
            if process.wait() == 0:
                self.report = pickle.loads(output)

    @property
    def done(self) -> bool:
        return not self._collector.is_alive()

    def wait(self) -> None:
        self._collector.join()

    def cancel(self) -> None:
        self._process.kill()
        self.wait()


class BackgroundProof:
    """The proof of an adventure's files as they were last saved. Nothing runs until `start`, or after `close`."""

    def __init__(self, path: str) -> None:
        self.status: ProofStatus = "idle"
        #: The outcome, while the status is `ready`.
        self.report: ProofReport | None = None
        self._path = path
        self._started = False
        self._worker: _ProofProcess | None = None
        self._last_news: object = None
        self._folders = ExitStack()

    @property
    def pid(self) -> int | None:
        """The worker's process id, while there is one."""
        return self._worker.pid if self._worker else None

    @property
    def findings(self) -> list[ReportedProblem]:
        """The report's findings, errors first, as `fatum check` orders them."""
        findings = self.report.findings if self.report else []
        return sorted(findings, key=lambda finding: (finding.problem.severity, finding.problem.source))

    def start(self) -> None:
        """Prove the files as they are now, in place of any proof under way."""
        self.cancel()
        self._started = True
        try:
            self._worker, self.status = _ProofProcess(self._path), "running"
        except OSError:
            self.status = "failed"

    def files_changed(self, valid: bool) -> None:
        """Drop what is known of the older files and, if the new ones are `valid`, prove those."""
        if valid and self._started:
            self.start()
        else:
            self.cancel()

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker, self.report, self.status = None, None, "idle"

    def close(self) -> None:
        self.cancel()
        self._started = False
        self._folders.close()

    def poll(self, wait: bool = False) -> bool:
        """Take the worker's report if it has finished, and return whether it has just done so."""
        if self._worker and wait:
            self._worker.wait()
        if self._worker is None or not self._worker.done:
            return False
        self.report, self._worker = self._worker.report, None
        self.status = "ready" if self.report else "failed"
        return True

    def take_news(self) -> bool:
        """Return whether there is an outcome that differs from the last one taken. A finding that moved is not new."""
        if self.status not in ("ready", "failed"):
            return False
        found = {(finding.problem.code, finding.problem.subject) for finding in self.findings}
        before, self._last_news = self._last_news, (self.report and self.report.verdict, found)
        return self._last_news != before

    def walkthrough_file(self, finding: ReportedProblem) -> Path:
        """Write a finding's walkthrough to a temporary file, which lasts until `close`. Raises `PlayError`."""
        if finding.walkthrough is None or finding.header is None:
            raise PlayError("that finding has no walkthrough, because no one run shows it.")
        try:
            folder = self._folders.enter_context(TemporaryDirectory(prefix="fatum-", ignore_cleanup_errors=True))
            path = Path(folder, f"{finding.problem.code}.yaml")
            path.write_text(format_header(finding.header) + as_yaml(finding.walkthrough), encoding="utf-8")
        except OSError as error:
            raise PlayError(f"its walkthrough cannot be written, because {error_reason(error)}.") from None
        return path
