import typer.main

from fairstress.cli.app import app


def commands(command, name=""):
    if not hasattr(command, "commands"):
        yield name.strip(), {p.opts[0]: p for p in command.params}
    for word, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {word}")


COMMANDS = dict(commands(typer.main.get_command(app)))


def test_out_is_the_folder_wherever_asking_can_be_resumed():
    for name in ("run", "mitigate", "study bbq", "study probes"):
        assert COMMANDS[name]["--out"].metavar == "DIR"


def test_a_page_beside_the_result_is_asked_for_with_html():
    for name, flags in COMMANDS.items():
        assert ("--html" in flags) == name.startswith(("study", "compare"))


def test_a_flag_that_may_repeat_says_so():
    for flags in COMMANDS.values():
        for flag, option in flags.items():
            if flag.startswith("--") and option.multiple:
                assert "May repeat." in option.help or option.metavar.endswith("..."), flag
