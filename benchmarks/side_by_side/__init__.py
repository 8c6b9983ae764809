"""Fufan and a stock LangChain agent, measured in turn on the same conversations."""
