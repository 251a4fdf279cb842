from pathlib import Path

from tests.cli.running import cards, contents, data, run, write


def packs():
    return sorted(path.parent.name for path in Path("output").glob("*/cards.pdf"))


def test_a_bad_config_does_not_stop_the_others():
    write("term/a.yaml", "style: child\n")
    write("term/b.yaml", "stile: child\n")
    write("term/c.YML", "style: speed30\n")
    message = run("build", "term", "missing.yaml", status=2).stderr
    assert packs() == ["a", "c"]
    for part in ("b.yaml:1", "missing.yaml", "2 failed", data("a")["code"], data("c")["code"]):
        assert part in message


def test_a_batch_writes_what_single_builds_do():
    run("build", "child", "us75", "--seed", "4")
    for name in ("child", "us75"):
        run("build", name, "--seed", "4", "--out", "single")
    assert contents("output") == contents("single")


def test_each_theme_has_its_own_cards_in_any_order():
    run("build", "us75", "--seed", "4", "--theme", "farm", "--theme", "space")
    assert packs() == ["us75-farm", "us75-space"]
    assert cards("us75-farm") != cards("us75-space")
    assert data("us75-farm")["code"] != data("us75-space")["code"]
    before = contents("output")
    run("build", "us75", "--seed", "4", "--theme", "Space", "--theme", "farm")
    assert contents("output") == before
    run("build", "us75", "--theme", "space", "--theme", "farm")
    assert contents("output") == before


def test_two_configs_of_one_name_are_refused_first():
    write("a/party.yaml", "style: child\n")
    write("b/Party.yml", "style: us75\n")
    message = run("build", "us75", "a", "b", status=2).stderr
    assert str(Path("a/party.yaml")) in message
    assert str(Path("b/Party.yml")) in message
    assert not Path("output").exists()
