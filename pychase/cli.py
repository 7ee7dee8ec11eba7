"""The command line."""

import argparse
import io
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from pychase.chase import Chase
from pychase.engine.errors import PychaseError
from pychase.files.scenario import Scenario, examples
from pychase.forecasting.charts import forecast_text
from pychase.forecasting.trials import checked_trials
from pychase.planning import forecast
from pychase.rules import rule_set_names
from pychase.server import HOST, PORT, origin_of, serve

PROGRESS_WIDTH = 30


def scenario_named(name: str) -> Scenario:
    """A file, or else an example."""
    path = Path(name)
    is_example = not path.suffix and name.partition("/")[0] in rule_set_names() and not path.exists()
    return Scenario.example(name) if is_example else Scenario.load(name)


def play(args: argparse.Namespace) -> None:
    scenario = scenario_named(args.file)
    chase = Chase(scenario, seed=args.seed)
    chase.autoplay(args.policy)
    ending = chase.view()["summary"] or [f"Unresolved after {chase.round} rounds."]
    print(scenario.title, "", *chase.story(), "", *ending, sep="\n")


def print_forecast(args: argparse.Namespace) -> None:
    trials = checked_trials(int(args.trials) if re.fullmatch("[0-9]{1,30}", args.trials) else args.trials)
    scenario = scenario_named(args.file)

    def show_progress(played: int) -> None:
        bar = f"[{'#' * (PROGRESS_WIDTH * played // trials):{PROGRESS_WIDTH}}] {played:,} of {trials:,}"
        print(bar if played < trials else " " * len(bar), end="\r", file=sys.stderr, flush=True)

    result = forecast(scenario, trials, args.seed, args.policy, progress=show_progress if sys.stderr.isatty() else None)
    print(json.dumps(result.to_dict(), indent=2) if args.json else f"{scenario.title}\n\n{forecast_text(result)}")


def list_examples(args: argparse.Namespace) -> None:
    for name in examples():
        try:
            print(f"{name:24}{Scenario.example(name).title}")
        except PychaseError as error:  # a broken plug-in must not hide the rest
            print(f"pychase: {error}", file=sys.stderr)


def serve_site(args: argparse.Namespace) -> None:
    origins = [origin_of(address) for address in args.allow_origin]
    if args.share:
        from pychase.sharing.server import share  # its web server is slow to import

        share("0.0.0.0" if args.host is None else args.host, args.port, not args.no_browser, origins)
    else:
        serve(HOST if args.host is None else args.host, args.port, not args.no_browser, origins)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="pychase", description="Runs the chase scenes of tabletop RPGs.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    playing = commands.add_parser("play", help="play a scenario by autopilot and print the story")
    playing.add_argument("--seed", type=int, metavar="N", help="the same seed tells the same story")
    playing.set_defaults(run=play)
    forecasting = commands.add_parser("forecast", help="play many chases and sum them up")
    forecasting.add_argument("--trials", default="2000", metavar="N", help="how many to play (2000)")
    forecasting.add_argument("--seed", type=int, default=1, metavar="N", help="the same seed gives the same figures")
    forecasting.add_argument("--json", action="store_true", help="print JSON, with shares from 0 to 1")
    forecasting.set_defaults(run=print_forecast)
    for command in (playing, forecasting):
        command.add_argument("file", metavar="FILE", help="a TOML or JSON scenario, or an example's name")
        command.add_argument("--policy", default="plain", help="plain (the default) or smart")
    commands.add_parser("examples", help="list the ready-to-play examples").set_defaults(run=list_examples)
    serving = commands.add_parser("serve", help="serve the app and open it in the browser")
    serving.add_argument("--port", type=int, default=PORT, metavar="N", help="saved chases belong to one port")
    serving.add_argument("--share", action="store_true", help="let players on this network join from their phones")
    serving.add_argument("--host", metavar="ADDRESS", help="listen here: by default 127.0.0.1, or all with --share")
    serving.add_argument(
        "--allow-origin", action="append", default=[], metavar="ADDRESS", help="let that site's pages embed the app"
    )
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    serving.set_defaults(run=serve_site)
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    args = parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every terminal has the suits. ASCII only means that no locale is set.
        sys.stdout.reconfigure(encoding="utf-8" if sys.stdout.encoding == "ascii" else None, errors="replace")
    try:
        args.run(args)
    except PychaseError as error:
        print(f"pychase: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stderr.close()  # or Python complains again as it exits
    return 0
