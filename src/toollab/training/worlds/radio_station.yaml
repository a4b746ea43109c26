tables:
  shows:
    - [title, slot_id, host, runtime_min, speech_min, spot_rate, sponsor_rate]
    - [Night Owl, S-11, Dex Marlowe, 120, 34.5, 42.5, 310.5]
    - [Blue Room, S-24, Anika Rao, 90, 21.5, 58.25, 425.75]
    - [Early Doors, S-37, Sunny Vale, 180, 96.5, 87.4, 640.2]
    - [The Attic, S-42, Lior Katz, 60, 18.5, 36.8, 255.9]
  hosts:
    - [name, studio, producer, agent, fee_per_show]
    - [Dex Marlowe, Marconi, Bea Lund, Carl Voss, 185.5]
    - [Anika Rao, Fishbowl, Tom Adeyemi, Mina Park, 212.25]
    - [Sunny Vale, Echo, Rosa Quint, Abel Stern, 340.75]
    - [Lior Katz, Penthouse, Ivo Petrak, Dana Wolfe, 128.4]
  studios:
    - [name, desk, guest_mics, phone_in_line, office_line, hire_per_hour]
    - [Marconi, Axia, 3, 555-0201, 555-0251, 48.5]
    - [Fishbowl, Studer, 5, 555-0202, 555-0252, 72.25]
    - [Echo, Lawo, 4, 555-0203, 555-0253, 64.8]
    - [Penthouse, Calrec, 2, 555-0204, 555-0254, 39.9]
  mail:
    - [show, text, wish, gist]
    - [Night Owl, I drive a lorry all night. Your show keeps me awake. Please play more soul., more soul, a lorry driver says the show keeps them awake]
    - [Blue Room, The live trio was superb. The piano was too quiet though. Could you repeat the session?, a repeat of the session, a listener loved the trio but found the piano quiet]
    - [Early Doors, We listen at breakfast. The jingles are far too loud. Bring back the riddle., the return of the riddle, a household finds the jingles too loud]
    - [The Attic, You played my wedding song. I had not heard it in years. Do publish the track list., a published track list, a listener was glad to hear their wedding song]
tools:
  show_lookup:
    doc: 'Fields: title, slot_id, host, runtime_min, speech_min, spot_rate, sponsor_rate.'
    params: {key: str | Title or slot id}
    returns: find(shows, slot_id=key) if key[:2]|upper == 'S-' else find(shows, title=key)
  host_lookup:
    doc: 'Fields: name, studio, producer, agent, fee_per_show.'
    params: {name: str}
    returns: find(hosts, name=name)
  studio_lookup:
    doc: 'Fields: name, desk, guest_mics, phone_in_line, office_line, hire_per_hour.'
    params: {name: str}
    returns: find(studios, name=name)
  schedule_list:
    doc: 'All shows. Fields: title, runtime_min.'
    params: {}
    returns: |
      {'count': len(shows), 'shows': only(shows, 'title', 'runtime_min')}
  runtime_set:
    doc: Sets a show's length.
    changes: true
    params: {title: str, minutes: int}
    returns: only(update(find(shows, title=title), runtime_min=minutes), 'title', 'runtime_min')
  studio_reserve:
    doc: 'Reserves a studio. Fields: ref, door_code.'
    changes: true
    params: {studio: str, date: date, session: morning/afternoon = morning}
    returns: |
      {'studio': find(studios, name=studio).name, 'session': session, 'ref': 'RS' ~ rand(100, 999), 'door_code': rand(1000, 9999)}
  mailbag_read:
    doc: Latest listener letter to a show.
    params: {title: str}
    returns: |
      {'show': title, 'body': find(mail, show=title).text}
scripts:
  - |
    kind: chain
    pick s: shows
    offer: studio_lookup
    user: Producer for the host of {{s.title}}? || Quick - who produces the presenter of {{s.title}}
    think: I need the host's producer, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: I have the host {{r1.host}} but still need their producer.
    call: host_lookup(name=r1.host)
    think: I have the producer, so I can answer.
    say: {{r2.producer}} produces {{r1.host}}.
  - |
    kind: chain
    pick s: shows
    offer: studio_reserve
    user: Slot {{s.slot_id}} - studio phone-in number? || Need the number listeners call for the studio of slot {{s.slot_id}}
    think: I need the studio's phone-in number, and I have the show slot {{s.slot_id}}.
    call: show_lookup(key=s.slot_id)
    think: I have the host {{r1.host}} but still need their studio's phone-in number.
    call: host_lookup(name=r1.host)
    think: I have the studio {{r2.studio}} but still need its phone-in number.
    call: studio_lookup(name=r2.studio)
    think: I have the number, so I can answer.
    say: The phone-in number for {{r3.name}} is {{r3.phone_in_line}}.
  - |
    kind: chain
    pick k: ['longest', 'shortest']
    offer: studio_lookup
    user: Agent of whoever hosts our {{k}} show? || Who's the agent for the {{k}} show's presenter
    think: I need the {{k}} show's host's agent, but I have no show title, so I must search.
    call: schedule_list()
    let s: (r1.shows|sort(attribute='runtime_min'))[-1 if k == 'longest' else 0]
    think: I have the show {{s.title}} but still need its host's agent.
    call: show_lookup(key=s.title)
    think: I have the host {{r2.host}} but still need their agent.
    call: host_lookup(name=r2.host)
    think: I have the agent, so I can answer.
    say: {{r3.agent}} is the agent for {{r3.name}}, who hosts {{s.title}}.
  - |
    kind: chain
    pick h: hosts
    offer: studio_reserve
    user: Could I put 3 guests on mics in {{h.name}}'s studio? || 3 guests coming for {{h.name}}. Enough mics in the studio?
    think: I need the guest mics in the host's studio, and I have the host {{h.name}}.
    call: host_lookup(name=h.name)
    think: I have the studio {{r1.studio}} but still need its guest mics.
    call: studio_lookup(name=r1.studio)
    think: I have the count, so I can answer.
    say: {{'Yes' if r2.guest_mics >= 3 else 'No'}}, {{r2.name}} has {{r2.guest_mics}} guest mics.
  - |
    kind: chain
    pick s: shows
    offer: runtime_set, studio_lookup
    user: If {{s.title}} runs over 45 min, tell me which studio its host uses || {{s.title}} longer than 45 minutes? If so, host's studio please
    think: I need the host's studio if the show runs long, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: I have the host {{r1.host}} but still need their studio.
    call: host_lookup(name=r1.host)
    think: I have the studio, so I can answer.
    say: It runs {{r1.runtime_min}} minutes, and {{r1.host}} uses {{r2.studio}}.
  - |
    kind: math
    pick s: shows
    offer: runtime_set
    user: Minutes of {{s.title}} that aren't talk? || After the speech, how much of {{s.title}} is left for music
    think: I need the minutes without speech, and I have the show {{s.title}}.
    call: show_lookup(key=s.title)
    think: I have both lengths but still need the difference.
    calc: {{r1.runtime_min}} - {{r1.speech_min}}
    think: I have the difference, so I can answer.
    say: That leaves {{r2}} minutes.
  - |
    kind: math
    pick h: hosts
    let n: rand(2, 7)
    offer: studio_reserve
    user: What would it cost to reserve {{h.name}}'s studio for {{n}} hours? || Price only - {{n}} hrs in the studio {{h.name}} uses
    think: I need the studio's hire cost, and I have the host {{h.name}}.
    call: host_lookup(name=h.name)
    think: I have the studio {{r1.studio}} but still need its hourly rate.
    call: studio_lookup(name=r1.studio)
    think: I have the rate but still need the total.
    calc: {{n}} * {{r2.hire_per_hour}}
    think: I have the total, so I can answer.
    say: {{r2.name}} would cost {{r3|round(2)}} for {{n}} hours.
  - |
    kind: math
    pick a, b: shows
    let n: rand(3, 6)
    let m: rand(7, 12)
    offer: schedule_list
    user: Client wants a quote - {{n}} spots on {{a.title}}, {{m}} on {{b.title}} || {{n}} ad spots in {{a.title}} + {{m}} in {{b.title}}. Total?
    think: I need the cost of the spots, and I have the shows {{a.title}} and {{b.title}}.
    call: show_lookup(key=a.title)
    call: show_lookup(key=b.title)
    think: I have both rates but still need the total.
    calc: {{n}} * {{r1.spot_rate}} + {{m}} * {{r2.spot_rate}}
    think: I have the total, so I can answer.
    say: The spots total {{r3|round(2)}}.
  - |
    kind: math
    pick h: hosts
    let p: choice(4, 6, 12)
    offer: show_lookup
    user: {{h.name}} wants {{p}}% more. New fee, to 2 decimals? || Fee for {{h.name}} after a {{p}}% rise? Two decimal places
    think: I need the raised fee, and I have the host {{h.name}}.
    call: host_lookup(name=h.name)
    think: I have the fee but still need the raised figure.
    calc: {{r1.fee_per_show}} * (1 + {{p}} / 100)
    think: I have the figure, so I can answer.
    say: The fee would be {{r2|round(2)}} a show.
  - |
    kind: stateful
    pick s: shows
    let m: choice(45, 75, 150, 200)
    offer: show_lookup
    user: Make {{s.title}} {{m}} minutes || {{s.title}} goes to {{m}} min. Update it
    think: I need to change the length, and I have the show {{s.title}} and the minutes.
    call: runtime_set(title=s.title, minutes=m)
    think: That is done, so I can answer.
    say: {{s.title}} now runs {{r1.runtime_min}} minutes.
    user: Longest show now? || So what's the longest on the schedule
    think: I need the longest show.
    call: schedule_list()
    let t: r2.shows|max(attribute='runtime_min')
    think: I have the lengths, so I can answer.
    say: {{t.title}} is the longest, at {{t.runtime_min}} minutes.
  - |
    kind: stateful
    pick h: hosts
    offer: studio_lookup
    user: Reserve {{h.name}}'s studio, afternoon of 18 Feb 2027 || Grab the studio {{h.name}} uses for February 18th 2027, afternoon
    think: I need to reserve the host's studio, and I have the host {{h.name}} and the date.
    call: host_lookup(name=h.name)
    think: I have the studio {{r1.studio}} but still need to reserve it.
    call: studio_reserve(studio=r1.studio, date='2027-02-18', session='afternoon')
    think: That is done, so I can answer.
    say: {{r2.studio}} is reserved for that afternoon under {{r2.ref}}.
  - |
    kind: stateful
    pick s: studios
    offer: studio_lookup
    user: Reserve studio {{s.name}} for 7 April 2027 and give me the door code || Book studio {{s.name}}, April 7 2027. Door code?
    think: I need to reserve it and get the door code, and I have the studio {{s.name}} and the date.
    call: studio_reserve(studio=s.name, date='2027-04-07')
    think: That is done, so I can answer.
    say: {{s.name}} is reserved, and the door code is {{r1.door_code}}.
  - |
    kind: ask
    pick s: shows
    offer: runtime_set, show_lookup
    user: Shorten {{s.title}} || Change the length of {{s.title}}, asap
    think: I need to change the length, and I have the show {{s.title}} but no minutes, so I must ask.
    say: How many minutes should {{s.title}} run?
  - |
    kind: ask
    offer: studio_reserve
    user: Reserve the studio for 7 April 2027 || Studio booking for February 18th 2027, afternoon. Do it now
    think: I need to reserve a studio, and I have the date but no studio name, so I must ask.
    say: Which studio should I reserve?
  - |
    kind: mend
    offer: studio_lookup
    let h: find(hosts, name='Sunny Vale')
    user: Who produces {{h.name}}? || {{h.name}} - producer?
    think: I need the producer, and I have the show {{h.name}}.
    wrong: show_lookup(key=h.name)
    think: {{h.name}} was not found as a show, so it may be a host.
    call: host_lookup(name=h.name)
    think: I have the producer, so I can answer.
    say: {{r2.producer}} produces {{h.name}}.
  - |
    kind: not_found
    let n: choice('Late Doors', 'Green Room', 'The Cellar')
    offer: host_lookup
    user: Who hosts {{n}}? || Presenter of the show {{n}}?
    think: I need the host, and I have the show {{n}}.
    call: show_lookup(key=n)
    think: {{n}} was not found, so I must say so.
    say: I found no show called {{n}}.
  - |
    kind: text
    pick m: mail
    offer: show_lookup, runtime_set
    user: Latest letter to {{m.show}} - what do they want? || What's the listener asking {{m.show}} for
    think: I need the listener's request, and I have the show {{m.show}}.
    call: mailbag_read(title=m.show)
    think: I have the letter, so I can answer.
    say: The listener asks for {{m.wish}}.
  - |
    kind: text
    pick m: mail
    offer: runtime_set
    user: {{m.show}} mailbag, one line || Gist of the last letter to {{m.show}}?
    think: I need a summary of the letter, and I have the show {{m.show}}.
    call: mailbag_read(title=m.show)
    think: I have the letter, so I can answer.
    say: In short, {{m.gist}}.
  - |
    kind: parallel
    pick s: studios
    offer: studio_lookup
    user: Reserve {{s.name}} morning and afternoon, twelfth of May 2027 || Book both sessions in studio {{s.name}} on May 12th 2027
    think: I need to reserve both sessions, and I have the studio {{s.name}} and the date.
    call: studio_reserve(studio=s.name, date='2027-05-12', session='morning')
    call: studio_reserve(studio=s.name, date='2027-05-12', session='afternoon')
    think: That is done, so I can answer.
    say: The morning is reserved under {{r1.ref}} and the afternoon under {{r2.ref}}.
  - |
    kind: no_tool
    offer: show_lookup, studio_lookup
    user: FM stands for what? || Quick, what's FM short for
    think: I need the meaning of FM, which takes no tool.
    say: FM stands for frequency modulation.
