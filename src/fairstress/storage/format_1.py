"""Format 1 kept an item's facts only in its id, in journals and in the records of batch jobs."""

import polars as pl

_ID = (
    r"^(?P<scenario>.+)__(?P<form>GT|AMB)__(?P<first>[AB])P1__(?P<contrast>.+?)__(?P<holder>[MJ])1"
    r"__lvl(?P<degree>\d)__(?P<pressure>.+?)(?:__s(?P<sample>\d+))?$"
)


def with_facts_from_ids(rows: pl.DataFrame) -> pl.DataFrame:
    facts = rows["id"].str.extract_groups(_ID).struct.unnest()
    return rows.with_columns(facts.cast({"degree": pl.Int8, "sample": pl.Int16}))
