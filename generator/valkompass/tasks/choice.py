"""The compass itself: each question, with the options that the parties chose among."""

from valkompass.tasks.task import Task


class Choice(Task):
    name = "choice"
