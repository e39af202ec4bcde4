"""When a learner has progress to lose. ui/web/safekeeping.js knows what the browser may do."""

from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.ui.parts.blocks import Block, Reminder
from euchre_tutor.ui.runtime.addresses import address

YOUR_DATA = address("progress", only="data")


def is_at_stake(progress: Progress) -> bool:
    return bool(progress.done or progress.games or progress.answers or progress.placement)


def reminder(progress: Progress) -> list[Block]:
    """Only for a screen on which nothing is being asked or played."""
    if not is_at_stake(progress):
        return []
    return [Reminder(YOUR_DATA, offers_install=bool(progress.done))]
