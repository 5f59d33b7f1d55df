while (user wants to) {
	int u = deal()
	hits??
