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
  set_codeword:
    doc: Give an agent a new codeword.
    changes: true
    params: {agent: str, word: str}
    returns: update(find(agents, name=agent), codeword=word) and 'Saved.'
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
    think: I need both checksums to work out their sum, and I have both texts.
    call: checksum(s=a)
    call: checksum(s=b)
    think: The checksums are {{r1}} and {{r2}}, so I must add them.
    calc: {{r1}} + {{r2}}
    think: That is the sum, so I can answer.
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
  - |
    kind: math
    offer: checksum
    user: stamps are 35p a letter e. what's that in pounds for "seventeen green geese"?
    think: I need the letter count to work out the cost, and I have the text and the letter e.
    call: count_letter(text='seventeen green geese', letter='e')
    think: The count is {{r1}} and each is 35 pence, so I must multiply.
    calc: {{r1}} * 35
    think: That is the cost in pence, but I still need pounds, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the cost in pounds, so I can answer.
    say: It costs £{{r3}}.
  - |
    kind: math
    pick a: agents
    offer: scramble
    user: The safe opens at 500. How far short is the checksum of {{a.name}}'s codeword?
    think: I need the codeword's checksum to work out the shortfall, and I have the agent {{a.name}}.
    call: codeword(agent=a.name)
    think: I have the codeword {{r1}} but still need its checksum.
    call: checksum(s=r1)
    think: The checksum is {{r2}}, so I must take it from 500.
    calc: 500 - {{r2}}
    think: That is the shortfall, so I can answer.
    say: The checksum of {{r1}} is {{r3}} short.
  - |
    kind: chain
    pick a: agents
    offer: checksum
    user: what's {{a.name}}'s codeword and how many e's has it got
    think: I need the codeword and its count of the letter e, and I have the agent {{a.name}}.
    call: codeword(agent=a.name)
    think: I have the codeword {{r1}} but still need its count of the letter e.
    call: count_letter(text=r1, letter='e')
    think: I have the codeword and the count, so I can answer.
    say: The codeword is {{r1}}, and its count of the letter e is {{r2}}.
  - |
    kind: not_found
    pick a: agents
    user: codewords for Weasel and {{a.name}}, quick
    think: I need both codewords, and I have the agents Weasel and {{a.name}}.
    call: codeword(agent='Weasel')
    call: codeword(agent=a.name)
    think: Weasel was not found, but I have {{a.name}}'s codeword, so I can answer.
    say: I couldn't find Weasel, but {{a.name}}'s codeword is {{r2}}.
  - |
    kind: math
    offer: checksum
    user: each s takes 20 seconds to stencil. minutes for all the s's in "mississippi sessions", 1 dp?
    think: I need the letter count to work out the minutes, and I have the text and the letter s.
    call: count_letter(text='mississippi sessions', letter='s')
    think: The count is {{r1}} and each takes 20 seconds, so I must multiply and divide by 60.
    calc: {{r1}} * 20 / 60
    think: That is the time in minutes, so I can answer.
    say: It takes {{round(r2, 1)}} minutes.
  - |
    kind: stateful
    pick a, b: agents
    user: {{a.name}}'s cover is blown, new word is walnut. what's {{b.name}} on these days?
    think: I need to change a codeword and then find {{b.name}}'s, and I have the agent {{a.name}} and the word walnut.
    call: set_codeword(agent=a.name, word='walnut')
    think: That is done, but I still need {{b.name}}'s codeword.
    call: codeword(agent=b.name)
    think: I have the codeword, so I can answer.
    say: {{a.name}} now has walnut, and {{b.name}} has {{r2}}.
  - |
    kind: stateful
    pick a, b: agents
    offer: scramble
    user: Give {{a.name}} the same codeword as {{b.name}}, they're teaming up.
    think: I need {{b.name}}'s codeword before I can change {{a.name}}'s, and I have the agent {{b.name}}.
    call: codeword(agent=b.name)
    think: The codeword is {{r1}}, so I must give that to {{a.name}}.
    call: set_codeword(agent=a.name, word=r1)
    think: That is done, so I can answer.
    say: {{a.name}}'s codeword is now {{r1}}.
  - |
    kind: mend
    pick a: agents
    offer: scramble
    user: codeword for Captain {{a.name}}?
    think: I need the codeword, and I have the agent Captain {{a.name}}.
    wrong: codeword(agent='Captain ' ~ a.name)
    think: Captain {{a.name}} was not found that way, so it may be just {{a.name}}.
    call: codeword(agent=a.name)
    think: I have the codeword, so I can answer.
    say: {{a.name}}'s codeword is {{r2}}.
