"""Models behind an HTTP API, reached through pydantic-ai and the providers' own SDKs."""
