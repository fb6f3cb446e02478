"""docs/openapi.json. Every other test's replies are held to it too, by the client that they use."""

import pytest
from openapi_contract import DOCUMENT, OPERATIONS, ROOT, check_message
from openapi_spec_validator import validate
from server_client import ME


def test_the_file_is_valid_openapi():
    validate(DOCUMENT)


def test_it_lists_the_routes_that_the_server_has_and_no_others(server):
    served = {route.replace(ROOT, "") for route in server.get("/routes").ok["routes"]}
    assert served == set(OPERATIONS), "list it in web/src/api/routes.ts, then `npm run openapi`"


def test_a_field_that_is_missing_unknown_or_of_another_type_is_noticed(server):
    player = server.new_table("stratego", [ME, ME])
    good = {"type": "snapshot", **player.look()}
    check_message(player.path, good)
    lacking = {key: value for key, value in good.items() if key != "serial"}
    for bad in (lacking, good | {"serial": "0"}, good | {"view": good["view"] | {"seed": 1}}):
        with pytest.raises(AssertionError, match="does not fit"):
            check_message(player.path, bad)
