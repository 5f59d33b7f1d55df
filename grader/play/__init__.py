"""Plays a built program, turn by turn, with chance and the clock under control."""
