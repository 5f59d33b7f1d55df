"""The marks folder: what is kept in it, and the marks that follow from that."""
