"""The second planner: a chat model, which may choose tool calls but never words a fact."""
