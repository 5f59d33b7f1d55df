"""Who is who: names, ways to find a person, and partners."""
