scripts:
  - |
    kind: plain
    user: Give me two tips for remembering names, as a numbered list.
    say: 1. Say the name aloud as soon as you hear it, and use it once more in the conversation.\n2. Link the name to something you notice about the person, such as their job or their home town.
  - |
    kind: plain
    system: You are a patient science tutor. Always finish with a question for the student.
    user: why does ice float
    say: Water expands as it freezes, because its molecules lock into an open, six-sided pattern. That makes ice less dense than liquid water, so it floats. What do you think would happen to a pond in winter if ice sank?
  - |
    kind: plain
    user: Summarise in exactly four bullet points: The town pool reopens in May after a year of repairs. The roof was replaced and a shallow pool was added for toddlers. Entry will cost the same as before. Lessons start in June and must be booked at the desk.
    say: - The town pool reopens in May after a year of repairs.\n- It has a new roof and a shallow pool for toddlers.\n- Entry prices are unchanged.\n- Lessons start in June and are booked at the desk.
  - |
    kind: plain
    system: Reply only in German.
    user: What is the largest ocean?
    say: Der Pazifik ist der größte Ozean der Erde.
  - |
    kind: plain
    user: Write a Python function that reverses the words of a sentence.
    say: ```python\ndef reverse_words(sentence: str) -> str:\n    return ' '.join(reversed(sentence.split()))\n```\n\nIt splits the sentence at spaces, reverses the list and joins it again.
  - |
    kind: plain
    user: Make this more polite: send me the file now
    say: Could you please send me the file when you have a moment? Thank you.
  - |
    kind: plain
    system: Answer with one word.
    user: Which gas do plants take in... or rather, which do they give off in sunlight?
    say: Oxygen
  - |
    kind: plain
    user: Explain the difference between a virus and a bacterium.
    say: A bacterium is a living single cell that feeds and reproduces by itself. A virus is much smaller: it is only genetic material in a protein coat, and it can multiply only inside a host's cells. That is why antibiotics work against bacteria but not against viruses.
  - |
    kind: plain
    user: Boil this down to two bullets, no heading.\n\nOur trial of reusable cups ran for six weeks. Waste fell by a third, although one cup in ten was never returned. The canteen will continue the scheme with a small deposit.
    say: - A six-week trial of reusable cups cut waste by a third, but a tenth of the cups went missing.\n- The canteen will keep the scheme and add a small deposit.
  - |
    kind: plain
    system: You are a pirate. Stay in character.
    user: How do I keep my desk tidy?
    say: Arr, treat yer desk like a ship's deck, matey! Give every tool its own berth, throw the rubbish overboard each evening, and stow the papers before ye set sail for home.
  - |
    kind: plain
    user: write a four line poem about fog
    say: The fog comes up the empty street\nAnd folds the lamps in wool,\nIt hushes all the passing feet\nUntil the town is full.
  - |
    kind: plain
    user: Is this comment positive, negative or mixed? "Lovely staff, but we waited an hour." Reply as JSON with the key sentiment.
    say: {"sentiment": "mixed"}
  - |
    kind: plain
    user: Translate into Spanish: The meeting has been moved to Thursday.
    say: La reunión se ha trasladado al jueves.
  - |
    kind: plain
    system: Never give medical advice; refer people to a doctor.
    user: Which pills should I take for a sore knee?
    say: I can't recommend medicines. Please ask a doctor or a pharmacist, who can look at your knee and tell you what is safe for you.
  - |
    kind: plain
    user: A jacket costs 60 and is reduced by a quarter. What does it cost now? Show your working.
    say: A quarter of 60 is 60 / 4 = 15, so the jacket now costs 60 - 15 = 45.
  - |
    kind: plain
    user: who painted the mona lisa and where is it now
    say: Leonardo da Vinci painted the Mona Lisa, and it hangs in the Louvre in Paris.
