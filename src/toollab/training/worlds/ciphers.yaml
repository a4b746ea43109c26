tables:
  agents:
    - [name, codeword]
    - [Falcon, marzipan]
    - [Otter, lighthouse]
    - [Lynx, tangerine]
    - [Heron, periscope]
    - [Badger, quicksand]
tools:
  reverse_text:
    doc: Reverse a string.
    params: {text: str}
    returns: text|reverse
  scramble:
    doc: Encode text with the club cipher.
    params: {text: str}
    returns: (text[1::2] ~ text[::2])|upper
  checksum:
    params: {s: str}
    returns: (len(s) * 131 + s.lower().count('e') * 17 + s.lower().count('a') * 29 + s.lower().count('o') * 7) % 211
  count_letter:
    doc: Times a letter occurs in a text.
    params: {text: str, letter: str}
    returns: |
      text.lower().count(letter.lower()) if len(letter) == 1 else fail('letter must be one character')
  codeword:
    doc: An agent's codeword.
    params: {agent: str}
    returns: find(agents, name=agent).codeword
scripts:
  - |
    kind: single
    pick w: ['strawberry', 'refrigerator', 'barrier', 'terrarium', 'corridor']
    user: how many r's in {{w}} || Count the letter r in "{{w}}".
    think: I need the letter count, and I have the text and the letter.
    call: count_letter(text=w, letter='r')
    think: I have the count, so I can answer.
    say: The letter r appears {{r1}} times in "{{w}}".
  - |
    kind: chain
    pick w: ['midnight', 'treehouse', 'umbrella', 'pineapple']
    user: Reverse "{{w}}" and then encode it. || encode the backwards version of {{w}}
    think: I need to reverse and then encode the word, and I have the text.
    call: reverse_text(text=w)
    think: I have the reversed text but still need to encode it.
    call: scramble(text=r1)
    think: I have the encoded text, so I can answer.
    say: Reversed and encoded, it is {{r2}}.
  - |
    kind: chain
    pick a: agents
    user: What's the checksum of {{a.name}}'s codeword once it's encoded? || encode agent {{a.name}}'s codeword and checksum the result
    think: I need the checksum of the encoded codeword, and I have the agent {{a.name}}.
    call: codeword(agent=a.name)
    think: I have the codeword {{r1}} but still need to encode it and get the checksum.
    call: scramble(text=r1)
    think: I have the encoded text {{r2}} but still need its checksum.
    call: checksum(s=r2)
    think: I have the checksum, so I can answer.
    say: The encoded codeword {{r2}} has checksum {{r3}}.
  - |
    kind: parallel
    pick a, b, c: ['garden', 'rocket', 'violin', 'bridge', 'candle', 'walrus']
    user: Encode each of these separately: {{a}}, {{b}}, {{c}} || what do {{a}}, {{b}} and {{c}} each look like in our cipher
    think: I need to encode each word, and I have the three texts.
    call: scramble(text=a)
    call: scramble(text=b)
    call: scramble(text=c)
    think: I have all three, so I can answer.
    say: "{{a}}" becomes {{r1}}, "{{b}}" becomes {{r2}} and "{{c}}" becomes {{r3}}.
  - |
    kind: math
    pick a, b: ['apple tree', 'moon', 'see you soon', 'banana', 'open sesame']
    user: Add up the checksums of "{{a}}" and "{{b}}". || checksum of "{{a}}" plus checksum of "{{b}}"?
    think: I need the sum of the checksums, and I have both texts.
    call: checksum(s=a)
    call: checksum(s=b)
    think: I have both checksums but still need their sum.
    calc: {{r1}} + {{r2}}
    think: I have the sum, so I can answer.
    say: The checksums add up to {{r3}}.
  - |
    kind: not_found
    pick x: ['Viper', 'Moth', 'Raven']
    user: Give me {{x}}'s codeword backwards. || reverse the codeword of agent {{x}}
    think: I need the codeword backwards, and I have the agent {{x}}.
    call: codeword(agent=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find an agent called {{x}}, so there is no codeword to reverse.
  - |
    kind: ask
    pick w: ['meet at the shed', 'bring a torch', 'the key is blue']
    offer: scramble
    user: Encode my message please. || i need somthing put in the club cipher
    think: I need to encode the message, but I have no text, so I must ask.
    say: What text should I encode?
    user: {{w}} || It's "{{w}}"
    think: I need to encode the message, and I have the text.
    call: scramble(text=w)
    think: I have the encoded text, so I can answer.
    say: Encoded, it is "{{r1}}".
  - |
    kind: no_tool
    offer: reverse_text
    user: What's a palindrome? || meaning of palindrome
    think: I need the meaning of palindrome, which takes no tool.
    say: A palindrome reads the same forwards and backwards, like "level".
  - |
    kind: no_fit
    offer: scramble, checksum
    user: Password-protect my file notes.zip. || encrypt the photos folder on my laptop
    think: I need to password-protect a file, but no tool fits.
    say: I can't encrypt or protect files.
  - |
    kind: rule
    pick w: ['stressed', 'drawer', 'kangaroo', 'deliver']
    user: Spell {{w}} backwards. Reply with only the result. || just the output, nothing else: reverse {{w}}
    think: I need the word backwards, and I have the text.
    call: reverse_text(text=w)
    think: I have the reversed text, so I can answer.
    say: {{r1}}
