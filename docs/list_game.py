#!/usr/bin/python3
"""Lists the captures of a game, and the progressions that each side holds at its end."""
import sys

import gi

gi.require_version("Rith", "1")
from gi.repository import Gio, GLib, Rith  # noqa: E402


def list_game(path: str) -> None:
    game = Rith.Game.load(Gio.File.new_for_commandline_arg(path))
    game.props.current = game.get_n_turns()

    for turn in game.props.turns:
        for capture in turn.props.captures.splitlines():
            print(f"{turn.props.number}. {turn.props.notation}: {capture}")

    for side in Rith.Side.WHITE, Rith.Side.BLACK:
        progressions = Rith.Progressions.new(side)
        progressions.update(game.get_rules(), game.get_position(), not game.is_over())
        for held in progressions.get_held():
            print(f"{Rith.side_title(side)} holds {held.dup_values()}: {held.get_title()}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: list_game.py FILE")
    try:
        list_game(sys.argv[1])
    except GLib.Error as error:
        sys.exit(error.message)
