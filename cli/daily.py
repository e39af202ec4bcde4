"""Print the eight deals that everyone gets on a date, for the seat South.

Each is a record on a line of its own, with all four hands and no actions. That is JSON already,
with --json or without.

examples:
  euchre-tutor daily
  euchre-tutor daily --date 2027-01-31 | euchre-tutor replay -
"""

import argparse
from datetime import date

from euchre_tutor.cli.shared import add_json, print_json
from euchre_tutor.engine.course.set_deals.daily import daily_deals, read_day
from euchre_tutor.engine.errors import blame
from euchre_tutor.engine.records.record import to_record


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="by default, today on this computer")
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    with blame("--date"):
        day = date.today() if args.date is None else read_day(args.date)
    for deal in daily_deals(day).deals:
        print_json(to_record(deal))
