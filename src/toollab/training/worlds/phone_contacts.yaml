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
    think: I need the number before I can send a text, and I have the contact {{p.name}}.
    call: lookup_number(name=p.name)
    think: The number is {{r1}}, so I must send the text to it.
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
    think: I need the minutes to work out the cost of this month's calls, and I have the number {{p.phone}}.
    call: minutes_talked(number=p.phone)
    think: The calls took {{r1}} minutes and the rate is ${{c}} a minute, so I must multiply.
    calc: {{r1}} * {{c}}
    think: That is the cost, so I can answer.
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
    think: I need to save the contact, and I have the name {{n}} and the number 55501{{d}}.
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
    think: I need to save the contact, and I have the name {{n}} and the number 555-01{{d}}.
    call: add_contact(name=n, number='555-01' ~ d)
    think: That is done, so I can answer.
    say: I saved {{n}} as 555-01{{d}}.
  - |
    kind: not_found
    pick x: ['Uncle Bob', 'Renée', 'Jamal']
    offer: send_sms
    user: Text {{x}} that I'm home. || tell {{x}} im outside
    think: I need the number before I can send a text, and I have the contact {{x}}.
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
  - |
    kind: math
    pick p: people
    user: my plan is 3 hours a month. minutes left if you only count calls with {{p.name}}?
    think: I need the call minutes to work out what is left, and I have the contact {{p.name}}.
    call: lookup_number(name=p.name)
    think: I have the number {{r1}} but still need its minutes.
    call: minutes_talked(number=r1)
    think: The calls took {{r2}} minutes and 3 hours are 180, so I must subtract.
    calc: 180 - {{r2}}
    think: That is what is left, so I can answer.
    say: You have {{r3}} minutes left.
  - |
    kind: math
    pick p: people
    user: Calls to {{p.phone}} are 14p a minute and work pays half. My share this month in pounds?
    think: I need the minutes to work out the share, and I have the number {{p.phone}}.
    call: minutes_talked(number=p.phone)
    think: The calls took {{r1}} minutes at 14 pence, so I must multiply and halve it.
    calc: {{r1}} * 14 / 2
    think: That is the share in pence, but I still need pounds, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the share, so I can answer.
    say: Your share is £{{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick a, b: people
    offer: lookup_number
    user: {{a.phone}} and {{b.phone}} together, how many hours of talk this month
    think: I need both call times to work out the hours, and I have the numbers {{a.phone}} and {{b.phone}}.
    call: minutes_talked(number=a.phone)
    call: minutes_talked(number=b.phone)
    think: The times are {{r1}} and {{r2}} minutes and an hour is 60, so I must add them and divide by 60.
    calc: ({{r1}} + {{r2}}) / 60
    think: That is the hours, so I can answer.
    say: About {{r3|round(1)}} hours.
  - |
    kind: stateful
    let d: rand(30, 99)
    user: the plumber's Ravi, 555-01{{d}}, keep that. how long have i talked to that number this month?
    think: I need to save the contact and then see the minutes, and I have the name Ravi and the number 555-01{{d}}.
    call: add_contact(name='Ravi', number='555-01' ~ d)
    think: That is done, but I still need the minutes.
    call: minutes_talked(number='555-01%d'|format(d))
    think: I have the minutes, so I can answer.
    say: Ravi is saved, and you have talked for {{r2}} minutes.
  - |
    kind: stateful
    pick p: people
    offer: send_sms
    user: Sam lives with {{p.name}} now, so save Sam under the same number
    think: I need {{p.name}}'s number before I can save Sam, and I have the contact {{p.name}}.
    call: lookup_number(name=p.name)
    think: The number is {{r1}}, so I must save Sam with it.
    call: add_contact(name='Sam', number=r1)
    think: That is done, so I can answer.
    say: I saved Sam as {{r1}}.
  - |
    kind: mend
    pick p: people
    user: ping {{p.name}} "Here now"
    think: I need to send a text, and I have the contact {{p.name}}.
    wrong: send_sms(number=p.name, text='Here now')
    think: {{p.name}} is not a phone number, so I must search.
    call: lookup_number(name=p.name)
    think: The number is {{r2}}, so I must send the text to it.
    call: send_sms(number=r2, text='Here now')
    think: That is done, so I can answer.
    say: I sent "Here now" to {{p.name}} on {{r2}}.
  - |
    kind: parallel
    pick p: people
    offer: send_sms
    user: where am i meeting {{p.name}}, and whats the number in case i get lost
    think: I need the meeting place and the number, and I have the contact {{p.name}}.
    call: last_message(name=p.name)
    call: lookup_number(name=p.name)
    think: I have the place and the number, so I can answer.
    say: Meet at {{p.place}}, and the number is {{r2}}.
  - |
    kind: not_found
    pick p: people
    offer: add_contact
    user: Numbers for {{p.name}} and Gus?
    think: I need both numbers, and I have the contacts {{p.name}} and Gus.
    call: lookup_number(name=p.name)
    call: lookup_number(name='Gus')
    think: Gus was not found, but I have {{p.name}}'s number, so I can answer.
    say: {{p.name}} is on {{r1}}, but I found no Gus.
