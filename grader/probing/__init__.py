"""Learns how one program maps onto the rules: its way in, its keys, its draws, its numbers."""
