from harness.positions import set_up
from tests.support.client import act, import_game, ok, play_hand, refused


def test_a_review_shows_what_was_believed_at_the_table(client):
    state = import_game(client, set_up("2C"))
    at_the_table = ok(act(client, state, "beliefs"))
    assert [rival["seat"] for rival in at_the_table["rivals"]] == [1, 2, 3]
    path = f"/api/games/{state['id']}/hands/4/beliefs"
    assert refused(client.get(path, params={"move": 0}), 404) == "hand_not_finished"
    play_hand(client, state)
    assert ok(client.get(path, params={"move": 0})) == at_the_table
    for move in (1, -1, 52):
        assert refused(client.get(path, params={"move": move}), 422) == "not_your_move"
