tables:
  talks:
    - [title, speaker, hall, starts, minutes, signed_up, abstract, claim]
    - [Tiny Compilers, Wen Jiahui, Amber Hall, '09:30', 45, 164, Most compilers are too big to teach. I show one that fits on a poster. No theory is assumed., a compiler can be small enough to fit on a poster]
    - [Maps That Lie, Olamide Fashola, Cedar Room, '11:15', 30, 95, Every map hides something. We look at colour scales that mislead. Bring a laptop., every map hides something and colour scales can mislead]
    - [Designing for Silence, Maëlle Le Goff, Loft, '14:00', 50, 41, Alerts are wearing people out. Removing most of ours raised trust. I share the checklist., removing most alerts raised trust]
    - [Robots in Orchards, Andrés Cifuentes, Amber Hall, '16:20', 40, 238, Picking pears is harder than chess. Soft grippers halved our bruising. There will be video., soft grippers halved the bruising of picked pears]
  speakers:
    - [name, employer, country, handle]
    - [Wen Jiahui, Lumen Systems, Singapore, '@jiahui']
    - [Olamide Fashola, Civic Atlas, Nigeria, '@olamaps']
    - [Maëlle Le Goff, Studio Brume, France, '@maelle']
    - [Andrés Cifuentes, AgroMec, Chile, '@acifu']
  halls:
    - [hall, seats, level, hearing_loop, technician]
    - [Amber Hall, 300, ground floor, true, Jonas]
    - [Cedar Room, 120, first floor, false, Keiko]
    - [Loft, 60, top floor, true, Malik]
tools:
  talk:
    doc: Speaker, hall, start, length and sign-ups of a talk.
    params: {title: str}
    returns: only(find(talks, title=title), 'title', 'speaker', 'hall', 'starts', 'minutes', 'signed_up')
  talks_by:
    doc: Titles of the talks that a speaker gives.
    params: {speaker: str}
    returns: where(talks, speaker=speaker)|map(attribute='title')|list
  speaker_bio:
    params: {name: str}
    returns: find(speakers, name=name)
  hall:
    doc: Facilities of a hall.
    params: {name: str}
    returns: find(halls, hall=name)
  abstract:
    doc: The speaker's own description of a talk.
    params: {title: str}
    returns: find(talks, title=title).abstract
  reschedule:
    doc: Change when a talk starts.
    changes: true
    params: {title: str, starts: str}
    returns: |
      only(update(find(talks, title=title), starts=starts), 'title', 'starts') if starts|length == 5 and starts[2] == ':' else fail('Write the time as 24-hour HH:MM.')
  print_badge:
    changes: true
    params:
      name: str
      role: attendee/speaker/press/volunteer = attendee
      company?: str
    returns: |
      {'printed': name, 'role': role, 'collect_at': 'desk ' ~ choice('A', 'B', 'C')}
scripts:
  - |
    kind: chain
    pick s: speakers
    user: what time is {{s.name}} on || I only came to hear {{s.name}}. When and where?
    think: I need the talk's time and place, and I have the speaker {{s.name}}.
    call: talks_by(speaker=s.name)
    think: I have the talk {{r1[0]}} but still need its time and place.
    call: talk(title=r1[0])
    think: I have the slot, so I can answer.
    say: {{s.name}} gives {{r2.title}} at {{r2.starts}} in the {{r2.hall}}.
  - |
    kind: chain
    pick t: talks
    user: Will there be a hearing loop at {{t.title}}? || i use hearing aids, does the room for {{t.title}} have a loop
    think: I need the hearing loop at the talk's hall, and I have the talk {{t.title}}.
    call: talk(title=t.title)
    think: I have the hall {{r1.hall}} but still need its hearing loop.
    call: hall(name=r1.hall)
    think: I have the facilities, so I can answer.
    say: {{'Yes' if r2.hearing_loop else 'No'}}, it is in the {{r1.hall}}, which has {{'a' if r2.hearing_loop else 'no'}} hearing loop.
  - |
    kind: math
    pick t: talks
    user: how many seats will be spare at {{t.title}} || If everyone who signed up for {{t.title}} comes, how many chairs stay empty?
    think: I need the sign-ups and the hall's seats to work out the spare seats, and I have the talk {{t.title}}.
    call: talk(title=t.title)
    think: I have the hall {{r1.hall}} but still need its seats.
    call: hall(name=r1.hall)
    think: The hall has {{r2.seats}} seats and the sign-ups are {{r1.signed_up}}, so I must subtract.
    calc: {{r2.seats}} - {{r1.signed_up}}
    think: That is the difference, so I can answer.
    say: {{r3}} seats will be spare in the {{r1.hall}}.
  - |
    kind: parallel
    pick a, b: talks
    user: which starts first, {{a.title}} or {{b.title}} || Of the talks {{a.title}} and {{b.title}}, which is earlier?
    think: I need the earlier start, and I have the talks {{a.title}} and {{b.title}}.
    call: talk(title=a.title)
    call: talk(title=b.title)
    let w: [r1, r2]|sort(attribute='starts')
    think: {{w[0].starts}} is before {{w[1].starts}}, so I can answer.
    say: {{w[0].title}} is first, at {{w[0].starts}}, and {{w[1].title}} follows at {{w[1].starts}}.
  - |
    kind: parallel
    pick a, b: ['Hugo Almeida', 'Sadia Noor', 'Éva Kertész', 'Kenji Mori']
    user: Print badges for {{a}}, who's a journalist, and {{b}}, who's helping out as a volunteer. || badges pls: {{a}} (press), {{b}} (volunteer)
    think: I need to print both badges, and I have the names and roles.
    call: print_badge(name=a, role='press')
    call: print_badge(name=b, role='volunteer')
    think: That is done, so I can answer.
    say: {{a}}'s press badge is at {{r1.collect_at}}, and {{b}}'s volunteer badge is at {{r2.collect_at}}.
  - |
    kind: single
    pick h: halls
    user: who's the tech in the {{h.hall}} || Mic 2 just died in the {{h.hall}}. Who's the technician there?
    think: I need the technician, and I have the hall {{h.hall}}.
    call: hall(name=h.hall)
    think: I have the name, so I can answer.
    say: {{r1.technician}} is the technician in the {{h.hall}}.
  - |
    kind: chain
    pick t: talks
    user: Para que empresa trabalha quem apresenta {{t.title}}? || onde trabalha a pessoa que dá a palestra {{t.title}}
    think: I need the speaker's employer, and I have the talk {{t.title}}.
    call: talk(title=t.title)
    think: I have the speaker {{r1.speaker}} but still need their employer.
    call: speaker_bio(name=r1.speaker)
    think: I have the employer, so I can answer.
    say: {{r2.name}}, que apresenta {{t.title}}, trabalha na {{r2.employer}}.
  - |
    kind: chain
    pick t: talks
    user: For {{t.title}} I need the speaker's handle and which floor to go to. || {{t.title}}: presenter's social handle + what floor
    think: I need the speaker's handle and the floor, and I have the talk {{t.title}}.
    call: talk(title=t.title)
    think: I have the speaker {{r1.speaker}} and the hall {{r1.hall}} but still need the handle and floor.
    call: speaker_bio(name=r1.speaker)
    call: hall(name=r1.hall)
    think: I have both, so I can answer.
    say: {{r2.name}} is {{r2.handle}}, and the {{r3.hall}} is on the {{r3.level}}.
  - |
    kind: math
    pick a, b: talks
    let n: choice(10, 15, 20)
    user: Recording {{a.title}} and {{b.title}} with {{n}} minutes of questions after each. Total minutes? || minutes for {{a.title}} + {{b.title}} if each gets {{n}} extra for q&a
    think: I need both lengths to work out the total minutes, and I have the talks {{a.title}} and {{b.title}}.
    call: talk(title=a.title)
    call: talk(title=b.title)
    think: The lengths are {{r1.minutes}} and {{r2.minutes}} minutes, so I must add them and {{n}} minutes of questions for each.
    calc: {{r1.minutes}} + {{r2.minutes}} + 2 * {{n}}
    think: That is the total, so I can answer.
    say: That makes {{r3}} minutes in all.
  - |
    kind: stateful
    pick t: talks
    let s: choice('10:45', '13:10', '17:30')
    user: move {{t.title}} to {{s}} || The speaker's train is 90 minutes late. Start {{t.title}} at {{s}} instead.
    think: I need to move the talk, and I have the talk {{t.title}} and the time {{s}}.
    call: reschedule(title=t.title, starts=s)
    think: That is done, so I can answer.
    say: {{t.title}} now starts at {{r1.starts}}.
  - |
    kind: stateful
    let n: choice('Noémie Garnier', 'Tomasz Wrona', 'Ayesha Malik')
    let c: choice('Brightwell', 'Nordkap Labs')
    user: lost my badge. {{n}}, {{c}}. print another || Could you print a badge for {{n}} from {{c}}?
    think: I need to print the badge, and I have the name {{n}} and the company {{c}}.
    call: print_badge(name=n, company=c)
    think: That is done, so I can answer.
    say: The badge for {{n}} is ready at {{r1.collect_at}}.
  - |
    kind: text
    pick t: talks
    offer: reschedule
    user: {{t.title}} in one line? || What's the main point of the talk {{t.title}}?
    think: I need the main point, and I have the talk {{t.title}}.
    call: abstract(title=t.title)
    think: I have the description, so I can answer.
    say: Its main point is that {{t.claim}}.
  - |
    kind: mend
    pick t: talks
    let h: rand(3, 6)
    user: push {{t.title}} to {{h}}pm || Reschedule {{t.title}} for {{h}}pm.
    think: I need to move the talk, and I have the talk {{t.title}} and the time {{h}}pm.
    wrong: reschedule(title=t.title, starts=h ~ 'pm')
    think: That failed, so I need to use 24-hour time.
    call: reschedule(title=t.title, starts=(h + 12) ~ ':00')
    think: That is done, so I can answer.
    say: {{t.title}} now starts at {{r2.starts}}.
  - |
    kind: no_tool
    offer: talk
    user: thanks, that was a great day || Cheers for all the help, I'm off to the keynote!
    think: No tool is needed.
    say: You're welcome, I'm glad it went well.
  - |
    kind: math
    pick t: talks
    offer: reschedule
    user: my camera card holds an hour and a half. minutes to spare after filming {{t.title}}?
    think: I need the length to work out the minutes left, and I have the talk {{t.title}}.
    call: talk(title=t.title)
    think: The talk is {{r1.minutes}} minutes and an hour and a half is 90, so I must subtract.
    calc: 90 - {{r1.minutes}}
    think: That is the time left, so I can answer.
    say: You will have {{r2}} minutes to spare.
  - |
    kind: math
    pick t: talks
    user: Everyone booked for {{t.title}} gets two stickers at 15p apiece. Bill in pounds?
    think: I need the sign-ups to work out the bill, and I have the talk {{t.title}}.
    call: talk(title=t.title)
    think: The sign-ups are {{r1.signed_up}}, so I must multiply by 2 stickers and 15 pence.
    calc: {{r1.signed_up}} * 2 * 15
    think: That is the bill in pence, but I still need pounds, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the bill, so I can answer.
    say: The bill is £{{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick t: [talks[0], talks[1], talks[3]]
    offer: reschedule
    user: if {{t.title}} had to use the Loft how many people would be left standing
    think: I need the sign-ups and seats to work out the overflow, and I have the talk {{t.title}} and the hall Loft.
    call: talk(title=t.title)
    call: hall(name='Loft')
    think: The sign-ups are {{r1.signed_up}} and the Loft has {{r2.seats}} seats, so I must subtract.
    calc: {{r1.signed_up}} - {{r2.seats}}
    think: That is the overflow, so I can answer.
    say: {{r3}} people would be left standing.
  - |
    kind: stateful
    pick a, b: talks
    user: start {{a.title}} at the same time as {{b.title}}
    think: I need the start of {{b.title}} before I can move the other talk, and I have the talk {{a.title}}.
    call: talk(title=b.title)
    think: The start is {{r1.starts}}, so I must move {{a.title}} to that time.
    call: reschedule(title=a.title, starts=r1.starts)
    think: That is done, so I can answer.
    say: {{a.title}} now starts at {{r2.starts}}.
  - |
    kind: stateful
    pick t: talks
    offer: speaker_bio
    user: {{t.title}} has slipped to 17:45, update it. How many signed-up people do I have to warn?
    think: I need to move the talk and then see its sign-ups, and I have the talk {{t.title}} and the time 17:45.
    call: reschedule(title=t.title, starts='17:45')
    think: That is done, but I still need the sign-ups.
    call: talk(title=t.title)
    think: I have the sign-ups, so I can answer.
    say: It now starts at 17:45, and you have {{r2.signed_up}} people to warn.
  - |
    kind: mend
    pick t: talks
    user: technician for {{t.title}}?
    think: I need the technician, and I have the hall {{t.title}}.
    wrong: hall(name=t.title)
    think: {{t.title}} was not found that way, so it may be a talk.
    call: talk(title=t.title)
    think: I have the hall {{r2.hall}} but still need its technician.
    call: hall(name=r2.hall)
    think: I have the technician, so I can answer.
    say: {{r3.technician}} is the technician in the {{r2.hall}}.
  - |
    kind: chain
    pick s: speakers
    offer: speaker_bio, talk
    user: What's {{s.name}}'s talk called and what does it argue?
    think: I need the talk's title and main point, and I have the speaker {{s.name}}.
    call: talks_by(speaker=s.name)
    think: I have the talk {{r1[0]}} but still need its main point.
    call: abstract(title=r1[0])
    think: I have the title and the main point, so I can answer.
    say: {{r1[0]}} argues that {{find(talks, title=r1[0]).claim}}.
  - |
    kind: ask
    pick t: talks
    offer: reschedule, talk
    user: 3 people complained, give {{t.title}} another slot
    think: I need to move the talk, and I have the talk {{t.title}} but no time, so I must ask.
    say: What time should {{t.title}} start?
