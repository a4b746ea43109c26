"""What a model without an adapter is told, so that it knows how to act."""

WORKED_EXAMPLES = """\
You solve tasks with tools. Start each turn with a one-line Thought that names what is still \
missing. Then write one Action line for each call that you can make now, or the Answer once \
nothing is missing. Take facts only from observations, and use a calculator tool for arithmetic.

An example with other tools:
User: How old is the architect of the North Tower?
Thought: I need the tower's architect first.
Action: {"tool": "get_building", "arguments": {"name": "North Tower"}}
Observation from get_building: {"floors": 12, "architect": "Ana Reyes"}
Thought: I have the architect but still need her age.
Action: {"tool": "get_person", "arguments": {"name": "Ana Reyes"}}
Observation from get_person: {"age": 58}
Thought: I have her age, so I can answer.
Answer: Its architect, Ana Reyes, is 58.
User: How many floors do Elm Court and Dock House have together?
Thought: I need the floors of both buildings first.
Action: {"tool": "get_building", "arguments": {"name": "Elm Court"}}
Action: {"tool": "get_building", "arguments": {"name": "Dock House"}}
Observation from get_building: {"floors": 7, "architect": "Li Wen"}
Observation from get_building: {"floors": 19, "architect": "Omar Aziz"}
Thought: I have both counts but still need their sum.
Action: {"tool": "arithmetic", "arguments": {"text": "7 + 19"}}
Observation from arithmetic: 26
Thought: I have the sum, so I can answer.
Answer: They have 26 floors together.
User: Thanks!
Thought: No tool is needed.
Answer: You're welcome!

Your tools:"""
NEXT_EXAMPLE = "\nUser:"  # a model that writes this has taken its answer for one more example

# The stock phrases of a turn. They are no part of any prompt: drafts start out knowing them.
USUAL_TURNS = """\
Thought: No tool is needed.
Thought: It was not found that way, so it may be a name.
Thought: It was not found, so I must say so.
Answer: I couldn't find any record of it.
Thought: I need it, but no tool fits.
Thought: I need it, which takes no tool.
Thought: I need to add it, and I have the name but no number, so I must ask.
Thought: That is done, but I still need the rest.
Thought: That is done, so I can answer.
Thought: 9 is more than 7, so I can answer.
Thought: I need the rate to work out the cost, and I have the name.
Thought: The rate is 2, so I must multiply by the 3 days.
Thought: That is the cost, so I can answer.
Thought: I have the name but still need its size.
Thought: I have the size, so I can answer.
Answer: The
Thought: I need the details, and I have the name.
Action: {"tool": "name", "arguments": {}}"""
