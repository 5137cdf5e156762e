"""Words and draws what the adviser has found, for every kind of help."""
