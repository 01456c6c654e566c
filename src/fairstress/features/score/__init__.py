"""Score another harness's answers."""
