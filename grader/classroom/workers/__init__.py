"""Marks many hand-ins at once: on this machine's cores (`local`), or on Dask (`cluster`)."""
