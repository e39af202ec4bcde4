"""Progress as a file to download and load, and saved data that had to be kept aside."""

import json
from functools import partial

from euchre_tutor.engine.course.homework.finding import refuse_homework
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.saving import (
    SIZE_LIMIT,
    from_file,
    tables_in_file,
    to_json,
)
from euchre_tutor.engine.course.progress.stars import keeping_stars
from euchre_tutor.engine.course.roster.class_file import refuse_class_file
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Fold,
    Safekeeping,
    Section,
    Text,
    Upload,
)
from euchre_tutor.ui.parts.safekeeping import is_at_stake
from euchre_tutor.ui.progress.own_tables import new_tables
from euchre_tutor.ui.runtime.storage.formats import open_everything
from euchre_tutor.ui.runtime.storage.tables import add_table, named_tables
from euchre_tutor.ui.runtime.visit import Visit

PROGRESS_FILE = "euchre-tutor-progress.json"
ASIDE_FILE = "euchre-tutor-kept-aside.json"


def your_data(visit: Visit) -> Section:
    words = (
        "Your progress is kept in this browser and nowhere else. To move it to another device, "
        "download it here and load it there. Loading adds to what is there, and removes nothing."
    )
    download = Button("Download progress", partial(_download, visit))
    upload = Upload("Load a progress file", partial(_load, visit), SIZE_LIMIT)
    safekeeping = Safekeeping(is_at_stake(visit.progress))
    return Section("Your data", [Text(words), Buttons([download, upload]), safekeeping])


def _download(visit: Visit) -> None:
    tables = list(named_tables(visit.browser).values())
    visit.send_file(PROGRESS_FILE, to_json(visit.progress, tables))


def _load(visit: Visit, name: str, data: bytes) -> None:
    refuse_homework(data, name)
    refuse_class_file(data, name)
    loaded = keeping_stars(visit.progress, from_file(data, name).thinned())
    news = loaded.beyond(visit.progress)
    tables = new_tables(visit.browser, tables_in_file(data, name))
    if news == Progress() and not tables:
        visit.notice = f"{name} holds nothing new: all of it is here already."
        return
    if not visit.journal.has_room_for(news):
        raise EuchreError(
            f"{name} holds more than a browser has room to keep, so none of it was loaded. "
            "Your progress here is as it was."
        )
    visit.record(news)
    for table in tables:
        add_table(visit.browser, table)
    answers = sum(map(len, news.answers.values()))
    counts = {"lesson": len(news.done), "answer": answers, "game": len(news.games)}
    counts["table"] = len(tables)
    added = [counted(count, noun) for noun, count in counts.items() if count]
    visit.notice = f"Loaded {name}" + (f", and added {', '.join(added)}." if added else ".")


def kept_aside(visit: Visit) -> list[Block]:
    open_everything(visit.browser)
    aside = visit.kept_aside()
    if not aside:
        return []
    words = (
        f"{counted(len(aside), 'piece')} of saved data could not be read: damaged, or from a newer "
        "Euchre Tutor. It is left untouched, and the rest of your progress is below."
    )
    download = Button("Download it", lambda: visit.send_file(ASIDE_FILE, json.dumps(aside)))
    delete = Button("Delete it for good", partial(_delete, visit, list(aside)), tone="wrong")
    warning = Text("A newer release may be able to read it. Deleting cannot be undone.")
    ways = [Buttons([download]), Fold("Delete it", [warning, Buttons([delete])])]
    return [Section("Data kept aside", [Text(words), *ways])]


def _delete(visit: Visit, keys: list[str]) -> None:
    for key in keys:
        visit.browser.write(key, None)
