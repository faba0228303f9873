"""What all rules are made of. It holds no sentences: a move yields events, a refusal names a rule."""
