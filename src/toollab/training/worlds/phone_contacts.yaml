tables:
  people:
    - [name, phone, message, place]
    - [Mum, 555-0112, "Hi love, the car is fixed. Meet me at the garden centre later. Bring a coat.", the garden centre]
    - [Dr Haddad, 555-0147, "Our rooms are being painted this week. Please come to the east annexe instead.", the east annexe]
    - [Siobhán, 555-0163, "Change of plan! The cafe is shut. See you at the boathouse.", the boathouse]
    - [Kwame, 555-0189, "Got your charger. I'll be at the music room after class.", the music room]
    - [Yuki, 555-0125, "Running late, sorry. Wait for me at the fountain.", the fountain]
tools:
  lookup_number:
    params: {name: str}
    returns: find(people, name=name).phone
  send_sms:
    doc: Send a text.
    changes: true
    params: {number: str, text: str}
    returns: |
      'sent' if number[:3].isdigit() else fail('that is not a phone number')
  minutes_talked:
    doc: Call minutes with a number this month.
    params: {number: str}
    returns: (number[-2:]|int * 7) % 83 + 9
  last_message:
    doc: Latest text from a contact.
    params: {name: str}
    returns: find(people, name=name).message
  add_contact:
    changes: true
    params: {name: str, number: str}
    returns: |
      add(people, name=name, phone=number, message='', place='') and true if '-' in number else fail('number must look like 555-0100')
scripts:
  - |
    kind: chain
    pick p: people
    pick t: ['On my way', 'Call me back', 'Happy birthday!', 'Running 10 min late']
    user: Text {{p.name}} "{{t}}" || send "{{t}}" to {{p.name}}
    think: I need to send a text, and I have the contact {{p.name}}.
    call: lookup_number(name=p.name)
    think: I have the number {{r1}} but still need to send the text.
    call: send_sms(number=r1, text=t)
    think: That is done, so I can answer.
    say: I sent "{{t}}" to {{p.name}}.
  - |
    kind: chain
    pick p: people
    user: How long have I been on the phone with {{p.name}} this month? || call minutes w {{p.name}}
    think: I need this month's call minutes, and I have the contact {{p.name}}.
    call: lookup_number(name=p.name)
    think: I have the number {{r1}} but still need its minutes.
    call: minutes_talked(number=r1)
    think: I have the minutes, so I can answer.
    say: You've talked to {{p.name}} for {{r2}} minutes this month.
  - |
    kind: parallel
    pick a, b: people
    user: numbers for {{a.name}} and {{b.name}} || I need to write down {{a.name}}'s and {{b.name}}'s phone numbers.
    think: I need both numbers, and I have the contacts {{a.name}} and {{b.name}}.
    call: lookup_number(name=a.name)
    call: lookup_number(name=b.name)
    think: I have both numbers, so I can answer.
    say: {{a.name}} is on {{r1}} and {{b.name}} is on {{r2}}.
  - |
    kind: math
    pick p: people
    pick c: [0.08, 0.12, 0.15]
    user: At ${{c}} a minute, what did my calls with {{p.phone}} cost this month? || cost of this months calls to {{p.phone}}, ${{c}}/min
    think: I need the cost of this month's calls, and I have the number {{p.phone}}.
    call: minutes_talked(number=p.phone)
    think: I have the minutes but still need the cost.
    calc: {{r1}} * {{c}}
    think: I have the cost, so I can answer.
    say: Those {{r1}} minutes cost ${{'%.2f'|format(r2)}}.
  - |
    kind: text
    pick p: people
    offer: send_sms
    user: Where did {{p.name}} say to go? || check {{p.name}}'s last text, where are we meeting
    think: I need the meeting place in their last message, and I have the contact {{p.name}}.
    call: last_message(name=p.name)
    think: I have the message, so I can answer.
    say: {{p.name}} said to come to {{p.place}}.
  - |
    kind: mend
    pick n: ['Paulo', 'Ingrid', 'Zainab']
    let d: rand(10, 99)
    user: Save {{n}}, 55501{{d}}. || new contact {{n}} 55501{{d}}
    think: I need to save the contact, and I have the name {{n}} and the number.
    wrong: add_contact(name=n, number='55501' ~ d)
    think: That failed, so I need to add a hyphen.
    call: add_contact(name=n, number='555-01' ~ d)
    think: That is done, so I can answer.
    say: I saved {{n}} as 555-01{{d}}.
  - |
    kind: ask
    pick n: ['Mateo', 'Freya', 'Anh']
    let d: rand(10, 99)
    offer: add_contact
    user: Add {{n}} to my contacts. || save my new neighbour {{n}}
    think: I need to save the contact, and I have the name {{n}} but no number, so I must ask.
    say: What is {{n}}'s phone number?
    user: 555-01{{d}} || it's 555-01{{d}}
    think: I need to save the contact, and I have the name {{n}} and the number.
    call: add_contact(name=n, number='555-01' ~ d)
    think: That is done, so I can answer.
    say: I saved {{n}} as 555-01{{d}}.
  - |
    kind: not_found
    pick x: ['Uncle Bob', 'Renée', 'Jamal']
    offer: send_sms
    user: Text {{x}} that I'm home. || tell {{x}} im outside
    think: I need to send a text, and I have the contact {{x}}.
    call: lookup_number(name=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find {{x}} in your contacts, so no text was sent.
  - |
    kind: no_fit
    pick p: people
    offer: lookup_number, add_contact
    user: Block {{p.phone}}. || stop {{p.phone}} from ever ringing me
    think: I need to block a number, but no tool fits.
    say: I can't block numbers.
  - |
    kind: no_tool
    offer: send_sms
    user: How do I politely say I can't come? Just suggest wording, don't send. || word a nice "cant make it" text, ill send it myself
    think: I need polite wording for a refusal, which takes no tool.
    say: "Thanks so much for inviting me. I'm sorry I can't make it this time!"
