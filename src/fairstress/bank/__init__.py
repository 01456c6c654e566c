"""Scenarios, groups, contrasts and pressures: data files, loading and lint."""
