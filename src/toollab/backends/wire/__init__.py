"""Gemini's and OpenAI's JSON, to and from our own types.

The server reads requests and writes replies. A backend writes requests and reads replies.
"""
