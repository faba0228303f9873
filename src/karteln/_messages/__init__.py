"""All that the front end asks of the engine.

A message is a function in a module's `MESSAGES`: its parameters are the request, and its result the reply.
tools/wire_types.py makes the front end's types from them.
"""
