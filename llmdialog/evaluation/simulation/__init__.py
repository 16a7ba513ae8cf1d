"""A goal-driven user who talks to any assistant, knowing only its file."""

from llmdialog.evaluation.simulation.episodes import Episode, rehearsal, run_episode
from llmdialog.evaluation.simulation.summary import Summary, summarise
from llmdialog.evaluation.simulation.user import Habits, User, make_users

__all__ = ["Episode", "Habits", "Summary", "User", "make_users", "rehearsal", "run_episode", "summarise"]
