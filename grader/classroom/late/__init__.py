"""Late work: the policy that is kept with a class, and what it means for each hand-in."""
