"""Wallachen: one declarer promises tricks, and two defenders try to spoil it."""
