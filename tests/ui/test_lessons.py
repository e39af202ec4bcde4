"""The table beside a lesson neither gives an answer away nor contradicts the text."""

from tests.ui.tab import Tab


def test_a_seat_that_is_asked_for_straight_after_the_deal_is_not_marked():
    assert Tab("learn", lesson="the-deal", step=3).frame["turn"] is None


def test_the_winner_is_not_shown_just_before_it_is_asked_for():
    tab = Tab("learn", lesson="card-ranking", step=11)
    tab.tap("KD")
    assert (len(tab.frame["trick"]), tab.frame["winner"]) == (4, None)


def test_a_question_about_the_score_shows_all_five_tricks_and_then_the_points():
    tab = Tab("learn", lesson="scoring", step=5)
    assert sum(seat["tricks"] for seat in tab.frame["seats"]) == 5
    assert tab.frame["score"] == [0, 0]
    tab.press("2 points")
    assert tab.frame["score"] == [2, 0]


def test_an_answered_question_does_not_label_the_bower_that_the_next_one_asks_for():
    assert not Tab("learn", lesson="bowers", step=3).press("Show me").table["bands"]
