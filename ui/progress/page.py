"""/progress: what has been learnt, what is due, past games, and the file that holds it all."""

from euchre_tutor.ui.parts import progress as sections
from euchre_tutor.ui.parts.blocks import Buttons, Heading, Section, Text
from euchre_tutor.ui.parts.rating import rating_section
from euchre_tutor.ui.parts.safekeeping import YOUR_DATA
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.progress.data import kept_aside, your_data
from euchre_tutor.ui.progress.leaks import leaks_section
from euchre_tutor.ui.progress.past_games import last_page, past_games
from euchre_tutor.ui.progress.standard import standard_section
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    progress = visit.progress
    page = visit.number("games", 1, last_page(progress))
    games = past_games(visit, page)
    if page > 1:
        return Screen([Heading("Your progress"), games], view=str(page))
    step = sections.things_to_do(visit)[0]
    button = sections.button_for(visit, step, primary=True)
    next_step = Section("Next step", [Text(step.why), Buttons([button])])
    if visit.param("only") == YOUR_DATA.params["only"]:
        return Screen([Heading("Keep your progress"), your_data(visit), next_step], view="data")
    return Screen(
        [
            Heading("Your progress"),
            *kept_aside(visit),
            *([standard_section(progress), leaks_section(visit)] if progress.games else []),
            next_step,
            *([] if button.on == sections.REVIEWS else [sections.reviews(visit)]),
            sections.lessons(visit),
            rating_section(visit),
            sections.skills(progress),
            games,
            your_data(visit),
        ]
    )
