"""`toollab chat`: a conversation."""

import sys
from contextlib import suppress

from toollab.cli import options
from toollab.errors import ToollabError
from toollab.text import printable

HELP = "Type a question. /new forgets the conversation, /exit leaves, Ctrl-C stops an answer."


def chat(
    tools: options.ToolsOption = None,
    model: options.ModelOption = "local",
    system: options.SystemOption = None,
    mode: options.ModeOption = "auto",
    max_steps: options.MaxStepsOption = 6,
    max_tokens: options.MaxTokensOption = 1024,
    grammar: options.GrammarOption = True,
    guards: options.GuardsOption = True,
    approve: options.ApproveOption = False,
    log: options.LogOption = True,
) -> None:
    """Talk with an agent that remembers what was said."""
    from toollab.backends import load_model

    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives input() its arrow keys, where the system has it)

    with options.agent_over_http(
        tools,
        log,
        model=model,
        system=system,
        mode=mode,
        max_steps=max_steps,
        max_tokens=max_tokens,
        grammar=grammar,
        guards=guards,
        approve=approve,
        show=True,
    ) as agent:
        load_model(model)  # the wait, or the error, comes before the first question
        conversation = agent.conversation()
        print(HELP)
        failed = False
        while (question := _next_line()).lower() not in ("/exit", "/quit", "exit", "quit"):
            try:
                if question.lower() == "/new":
                    conversation = agent.conversation()
                    print("The conversation starts afresh.")
                elif question.lower() in ("", "/help"):
                    print(HELP)
                else:
                    conversation.run(question)
            except KeyboardInterrupt:
                print("\nStopped.")
            except ToollabError as error:
                failed = True
                print(f"Error: {printable(str(error))}", file=sys.stderr)
    if failed and not sys.stdin.isatty():
        sys.exit(1)


def _next_line() -> str:
    try:
        return input("\nYou: " if sys.stdin.isatty() else "").strip()
    except (EOFError, KeyboardInterrupt):
        print()
        return "/exit"
