import pytest

from tests.course.scripts import DEAL, after, lesson, refusal, script


def asked(cards, keys):
    return lesson(after(cards, f"ask: Well?\n{keys}")).steps[0]


def reply(step, tap, found=()):
    return step.question.respond(step.hand, tap, found).text


def test_any_answer_is_right_and_the_script_takes_the_first():
    read = lesson(after(5, "ask: Trump it\nanswer: AH 9H\nright: Yes\nalso: {9H: Cheaper}"))
    assert (reply(read.steps[0], "AH"), reply(read.steps[0], "9H")) == ("Yes", "Cheaper")
    assert read.deals[0].actions[-1] == "AH"


def test_an_illegal_card_explains_itself():
    assert "you must follow suit" in reply(asked(1, "answer: 9S"), "JH")


def test_one_wrong_entry_can_name_several_cards():
    step = asked(5, "answer: 9H\nwrong:\n  JH A♥: Too dear\notherwise: No")
    assert [reply(step, card) for card in ("JH", "AH", "TD")] == ["Too dear", "Too dear", "No"]


def test_a_card_stands_for_its_discard():
    text = script(f"- {{deal: {DEAL}, you: N, do: pass order, ask: Which, answer: 9C}}")
    assert lesson(text).steps[0].question.answers == ("discard-9C",)


def test_the_trumps_to_pick_include_the_left_bower():
    step = asked(0, "you: W\npick: trumps")
    assert step.question.answers == ("JD",)
    assert "left bower" in reply(step, "JD")
    assert reply(step, "AD").endswith("Of the diamonds, only the jack becomes a trump.")


@pytest.mark.parametrize(
    ("cards", "keys", "answers", "tap", "words"),
    [
        (1, "pick: playable", "9S", "TD", "must follow suit"),
        (0, "pick: bowers", "JH", "AH", "always a jack"),
        (0, "pick: diamonds\nyou: W", "AD", "JD", "counts as a heart"),
        (0, "pick: side-aces\ncards: AH AS KS", "AS", "AH", "is a trump"),
        (0, "pick: highest", "JH", "AH", "A higher heart may still be out"),
        (12, "pick: trumps-out\ncards: KH JD AH", "KH", "JD", "has been played"),
        (12, "pick: trumps-out\ncards: KH JD AH", "KH", "AH", "in your own hand"),
        (12, "pick: trumps-played\ncards: KH JD", "JD", "KH", "has not been played"),
        (8, "pick: winning-card\ncards: KC 9H", "9H", "KC", "Any trump beats"),
        (0, "pick: AH 9S", "AH 9S", "JH", "Have another look"),
        (8, "seat: winner", "S", "N", "neither a club nor a trump"),
        (2, "seat: winning", "E", "N", "Your partner has played no card"),
        (0, "seat: maker", "S", "E", "Rivet is not the maker"),
        (0, "seat: left", "W", "E", "Have another look"),
    ],
)
def test_the_engine_finds_the_answer_and_explains_a_wrong_tap(cards, keys, answers, tap, words):
    step = asked(cards, keys)
    assert " ".join(step.question.answers) == answers
    assert words in reply(step, tap)


def test_cards_go_in_order_either_way():
    falling = asked(0, "order: highest-first\ncards: AS JD 9H JH")
    rising = asked(0, "order: lowest first\ncards: AS JD 9H JH")
    assert falling.question.answers == rising.question.answers[::-1] == ("JH", "JD", "9H", "AS")
    assert "J♦ is the left bower" in reply(falling, "9H", found=("JH",))
    assert "the 9♥ is a trump" in reply(rising, "9H").replace("The", "the")


def test_with_no_trump_a_jack_ranks_below_the_queen():
    for suit in "SHDC":
        text = script(f"- {{ask: Sort, order: highest-first, cards: J{suit} Q{suit} T{suit}}}")
        assert [card[0] for card in lesson(text).steps[0].question.answers] == ["Q", "J", "T"]


@pytest.mark.parametrize(
    ("fact", "choices", "answer"),
    [
        ("your-tricks", "[2 tricks, 3 tricks]", "3 tricks"),
        ("their-points", "[Nothing, One point]", "Nothing"),
        ("trumps-played", "[Four, Five]", "Five"),
        ("trump", "[Hearts, A diamond]", "Hearts"),
    ],
)
def test_a_choice_is_held_against_a_fact(fact, choices, answer):
    step = asked(20, f"choices: {choices}\nanswer: {answer}\nfact: {fact}")
    assert step.question.answers == (answer,)


@pytest.mark.parametrize(
    ("cards", "keys", "line", "cause"),
    [
        (0, "answer: AS", 6, "it is East's turn"),
        (20, "answer: AS", 6, "the hand is over"),
        (1, "answer: JH", 7, "JH is not legal here"),
        (1, "hint: Think", 6, "needs 'answer'"),
        (1, "answer: 9S\nwrong: {9S: No}", 8, "is a right answer"),
        (1, "answer: 9S\nwrong: {KD: No}", 8, "cannot tap 'KD'"),
        (1, "answer: 9S\nwrong: {JH: No, jh AH: No}", 8, "given twice"),
        (1, "answer: 9S\nwrong: {JH: No, not that}", 8, "quote text that has a comma"),
        (1, "answer: 9S\nalso: {JH: Fine}", 8, "not one of the answers"),
        (1, "answer: 9S\nabout: taste", 8, "rules or strategy"),
        (1, "answer: 9S\ncards: AS", 8, "goes with 'pick' or 'order'"),
        (0, "pick: trumps\nanswer: JH AH", 8, "the engine says 9H AH JH"),
        (0, "pick: trupms", 7, "Did you mean 'trumps'?"),
        (0, "pick: left-bower", 7, "not among"),
        (0, "pick: trumps\nseat: maker", 8, "cannot have both"),
        (0, "order: highest-first", 7, "different suits have no order"),
        (0, "order: highest-first\ncards: JD JH\nanswer: JD JH", 9, "the engine says JH JD"),
        (4, "seat: winner\nanswer: you", 8, "the engine says E"),
        (2, "seat: winner", 7, "No trick is finished"),
        (4, "seat: loner", 7, "nobody is 'loner'"),
        (0, "choices: [A, A]\nanswer: A", 7, "different texts"),
        (0, f"choices: [A, {'B' * 201}]\nanswer: A", 7, "must fit a button"),
        (0, "choices: [Yes, No]\nanswer: Maybe", 8, "not a choice"),
        (20, "choices: [1, 2]\nanswer: 2\nfact: your-points", 8, "the engine says 1"),
    ],
)
def test_a_question_that_is_false_or_unanswerable_is_refused(cards, keys, line, cause):
    message = refusal(after(cards, f"ask: Well?\n{keys}"))
    assert message.startswith(f"my.yaml, line {line}: ")
    assert cause in message


def test_a_learner_cannot_be_asked_to_play_unknown_cards():
    text = script("- {deal: {dealer: E, upcard: TH}, do: order discard, ask: Lead, answer: AS}")
    assert "Give South's hand" in refusal(text)
