import time
from dataclasses import dataclass, field, replace

from games.solver.search import Budget


@dataclass
class CpuBudget(Budget):
    """Other work on the machine does not use it up."""

    started: float = field(default_factory=time.process_time)

    @property
    def is_spent(self):
        return time.process_time() - self.started >= self.seconds

    def share(self, part):
        spent = time.process_time() - self.started
        return replace(self, seconds=spent + (self.seconds - spent) * part, examined=0)
