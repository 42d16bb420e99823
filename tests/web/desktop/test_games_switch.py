def test_the_games_can_be_switched_off_and_on_again(client, post):
    post("/settings/games/switch/")
    assert [client.get(url).status_code for url in ("/mines/", "/bulls/")] == [404, 404]
    assert post("/bulls/new/").status_code == 404
    assert "/mines/" not in client.get("/").text
    assert "Switch the games on" in client.get("/settings/games/").text
    post("/settings/games/switch/", on=True)
    assert client.get("/bulls/").status_code == 200
